import { hoursIn } from '../../infra/budget/metrics';
import { planFor } from '../../infra/budget/plan';
import { ROUTE_COSTS, withCosts } from '../../infra/budget/route-costs';
import { spendOf } from '../../infra/budget/spend';
import { throttleAt } from '../../infra/budget/throttles';
import { ROUTES } from '../../shared/api/routes';

const MB = 2 ** 20;
const near = (value) => expect.closeTo(value, 5);
const hourOf = (figures) => ({ calls: {}, ms: {}, table: {}, gateway: {}, ...figures });
/** The spend is in millionths of a dollar. */
const spendIn = (...hours) => spendOf(hours.map(hourOf), { guess: 10_000, rooms: 1e6 }).total * 1e6;

describe('the spend is that worked out by hand', () => {
  // A call: 1 + 0.2 + 150 B × 0.0005 = 1.275. A write unit: 0.625 + 0.25 + 0.2 = 1.075. 15 ms at 1 GB: 0.200001.
  const move = { calls: { guess: 1 }, ms: { guess: 15 }, table: { writes: 1, reads: 2 } };
  const MOVE = 1.275 + 0.200001 + 1.075 + 0.25;

  test('a small answer is priced by its own bytes, however large its function may answer', () => {
    const read = { calls: { rooms: 1 }, gateway: { relayed: 1, bytes: 2048 } };
    expect(spendIn(move, read)).toEqual(near(MOVE + 1.275 + 2048 * 0.00009 + 2 / 512));
  });

  test('bytes count only up to what the calls that ran could have carried', () => {
    expect(spendIn({ ...move, gateway: { relayed: 1, bytes: 1e12 } })).toEqual(near(MOVE + 0.9 + 12));
    expect(spendIn({ gateway: { bytes: 1e12 } })).toBe(0);
  });

  test('a call that is relayed and never runs costs only what the gateway bills', () => {
    expect(spendIn({ gateway: { relayed: 2, bytes: 20 * MB } })).toEqual(near(2 + 40));
  });
});

test('the plan is that worked out by hand', () => {
  const loads = [
    { key: 'costly', lambda: 'rooms', rate: 1, bytes: 1e6, price: 500e-6 },
    { key: 'busy', lambda: 'guess', rate: 40, bytes: 1e4, price: 25e-6 },
  ];
  // One flood: (540 + 70) × $0.0005 + (21,600 + 850) × $0.000025 = $0.86625, so the margin is $2.858625.
  // Fixed: 8,928 runs × 6 metrics × $0.00001 + $0.10 + $0.05 = $0.68568. The line ends at 9.7 − both = $6.155695.
  // Both routes at one call a second: 810 × $0.000525 = $0.42525, less a leeway of $0.225.
  expect(planFor(10, loads, 1)).toEqual({
    secondsBetweenRuns: 300,
    largestAnswers: { rooms: 1e6, guess: 1e4 },
    main: {
      name: 'API',
      headStart: near(0.6 * 6.155695),
      rise: near(0.4 * 6.155695),
      margin: near(2.858625),
      routes: { busy: [40, 0], costly: [1, 0.2] },
    },
  });
});

test.each([
  [1000, 1000, 1250],
  [1, 1, 70],
  [0.01, 0.01, 9],
  [0.001, 0, 0],
])('a rate of %d is throttled at %d, with a burst of %d', (rate, ThrottlingRateLimit, ThrottlingBurstLimit) =>
  expect(throttleAt(rate)).toEqual({ ThrottlingRateLimit, ThrottlingBurstLimit }),
);

test("CloudWatch's answer is arranged by the hour, and one that is not complete is an error", () => {
  const [one, two] = [new Date(3_600_000), new Date(7_200_000)];
  const calls = { Id: 'calls_guess', StatusCode: 'Complete', Timestamps: [two, one], Values: [2, 1] };
  const writes = { Id: 'table_writes', StatusCode: 'Complete', Timestamps: [two], Values: [5] };
  expect(hoursIn([calls, writes])).toEqual([
    hourOf({ calls: { guess: 1 } }),
    hourOf({ calls: { guess: 2 }, table: { writes: 5 } }),
  ]);
  expect(() => hoursIn([{ ...calls, StatusCode: 'PartialData' }])).toThrow('calls_guess was not read');
});

test('shares that reach 100 are refused, since they would leave the preflights no calls', () => {
  const left = Math.floor(withCosts(ROUTES).reduce((rest, { share }) => rest - share, 99.99));
  const taking = (more) => () =>
    withCosts(ROUTES, { ...ROUTE_COSTS, guess: { share: ROUTE_COSTS.guess.share + more } });
  expect(taking(left)).not.toThrow();
  expect(taking(left + 2)).toThrow('must be under 100');
});
