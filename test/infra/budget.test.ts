import { limitsFor, metersFor } from '../../infra/budget/limits';
import { ROUTE_COSTS, withCosts } from '../../infra/budget/route-costs';
import { ROUTES } from '../../shared/api/routes';

// Worked by hand, in dollars for a million. A call: 1 + 0.2 + 150 B × 0.0005 + 10,000 B × 0.00009 = 2.175.
// The page's other 100,000 B: 9. A write unit: 0.625 + 0.25 + 0.2 = 1.075. A millisecond at 1 GB: 0.0133334.
const loads = [
  { lambda: 'guess', share: 80, writes: 4, reads: 2, bytes: 10_000 },
  { lambda: 'site', share: 20, writes: 0, reads: 0, bytes: 110_000 },
];
const meters = metersFor(loads, 1024, 10);
const near = (value, digits) => expect.closeTo(value, digits);
const perMillion = (prices) => Object.fromEntries(Object.entries(prices).map(([name, price]) => [name, price * 1e6]));

test('each meter has its price, and only a Lambda with larger answers than a move has its own', () => {
  expect(perMillion(meters)).toEqual({
    calls: near(2.175, 9),
    millis: near(0.0133334, 9),
    writes: near(1.075, 9),
    reads: near(0.125, 9),
    site: near(9, 9),
  });
  expect(metersFor(loads, 2048, 10).millis * 1e6).toBeCloseTo(0.0266668, 9);
});

test('a budget too small for more metrics prices every call at the largest answer', () => {
  const { calls, site } = metersFor(loads, 1024, 1);
  expect([calls * 1e6, site]).toEqual([near(11.175, 9), undefined]);
});

test('the limits are those worked out by hand', () => {
  // Dearest: a move 2.175 + 1.33334 + 4.3 + 0.25 = 8.05834, and the page 2.175 + 9 + 1.33334 = 12.50834.
  // Usual: a move 2.175 + 0.2 + 1.075 + 0.125 = 3.575, and the page 11.375.
  // Overshoot: (80 × 300 + 130) × 8.05834 + (20 × 300 + 70) × 12.50834 = $0.270373.
  // Fixed: 6 × $0.10 + 2,976 runs × 5 metrics × $0.00001 + $0.10 = $0.8488.
  // Allowance: (10 − 0.8488 − 0.270373) ÷ 34 = $0.261201, or 3.02316 millionths a second.
  expect(limitsFor({ monthlyBudget: 10, callsPerSecond: 100, loads, meters, otherAlarms: 1 })).toEqual({
    allowance: near(0.261201, 5),
    debtLimits: { crawl: near(0.531574, 5), stopped: near(1.053976, 5) },
    callsPerSecond: { open: 100, slow: near(3.02316 / 5.135, 4), crawl: near(3.02316 / 8.94834, 4), stopped: 0 },
  });
});

test('slowing never speeds up a rate that the budget can bear anyway', () => {
  const { callsPerSecond } = limitsFor({ monthlyBudget: 1000, callsPerSecond: 2, loads, meters, otherAlarms: 0 });
  expect(callsPerSecond).toEqual({ open: 2, slow: 2, crawl: 2, stopped: 0 });
});

test('shares that pass 100 are refused, since they would leave the preflights a negative throttle', () => {
  const left = withCosts(ROUTES).reduce((rest, { share }) => rest - share, 100);
  const taking = (more) => () =>
    withCosts(ROUTES, { ...ROUTE_COSTS, guess: { share: ROUTE_COSTS.guess.share + more } });
  expect(taking(left)).not.toThrow();
  expect(taking(left + 1)).toThrow('shares add up to 101');
});
