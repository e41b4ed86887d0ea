import { loadsOf } from '../../infra/budget/loads';
import { hoursIn } from '../../infra/budget/metrics';
import { planFor } from '../../infra/budget/plan';
import { ROUTE_COSTS, withCosts } from '../../infra/budget/route-costs';
import { spendOf } from '../../infra/budget/spend';
import { throttleAt } from '../../infra/budget/throttles';
import { defaultCallsPerSecond } from '../../infra/props';
import { ROUTES } from '../../shared/api/routes';

const MB = 2 ** 20;
const near = (value) => expect.closeTo(value, 5);
/** The spend is in millionths of a dollar. */
const spendIn = (...hours) => spendOf(hours, { guess: 10_000, rooms: 1e6 }, 0).API * 1e6;

describe('the spend is that worked out by hand', () => {
  // A call: 1 + 0.2 + 150 B × 0.0005 = 1.275. A write unit: 0.625 + 0.25 + 0.2 = 1.075. 15 ms at 1 GB: 0.200001.
  const move = { guessCalls: 1, guessMs: 15, writes: 1, reads: 2 };
  const MOVE = 1.275 + 0.200001 + 1.075 + 0.25;

  test('a small answer is priced by its own bytes, however large its function may answer', () => {
    const read = { roomsCalls: 1, relayed: 1, bytes: 2048 };
    expect(spendIn(move, read)).toEqual(near(MOVE + 1.275 + 2048 * 0.00009 + 2 / 512));
  });

  test('bytes count only up to what the calls that ran could have carried', () => {
    expect(spendIn({ ...move, relayed: 1, bytes: 1e12 })).toEqual(near(MOVE + 0.9 + 12));
    expect(spendIn({ bytes: 1e12 })).toBe(0);
  });

  test('a call that is relayed and never runs costs only what the gateway bills', () => {
    expect(spendIn({ relayed: 2, bytes: 20 * MB })).toEqual(near(2 + 40));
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
    allowances: [
      {
        name: 'API',
        headStart: near(0.6 * 6.155695),
        rise: near(0.4 * 6.155695),
        margin: near(2.858625),
        routes: { busy: [40, 0], costly: [1, 0.2] },
      },
    ],
  });
});

test('every budget has a line and no closed route at its default rate, with any sign-in, alerts and lists', () => {
  const contents = { listCount: 500, ownersLists: [], largestFileBytes: 150_000 };
  for (const budget of [1, 1.5, 2, 4.99, 5, 6, 10, 100, 500, 10_000]) {
    for (const preflightLambda of ['state', 'preflights']) {
      const callsPerSecond = defaultCallsPerSecond(budget);
      const loads = loadsOf(withCosts(ROUTES), { ...contents, callsPerSecond, preflightLambda });
      for (const { headStart, margin, routes } of planFor(budget, loads, 1).allowances) {
        const isClosed = ([rate, closesAt]) => closesAt >= margin || throttleAt(rate).ThrottlingBurstLimit === 0;
        expect([budget, headStart > 0, Object.values(routes).filter(isClosed)]).toEqual([budget, true, []]);
      }
    }
  }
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
  const calls = { Id: 'guessCalls', StatusCode: 'Complete', Timestamps: [two, one], Values: [2, 1] };
  const writes = { Id: 'writes', StatusCode: 'Complete', Timestamps: [two], Values: [5] };
  expect(hoursIn([calls, writes])).toEqual([{ guessCalls: 1 }, { guessCalls: 2, writes: 5 }]);
  expect(() => hoursIn([{ ...calls, StatusCode: 'PartialData' }])).toThrow('guessCalls was not read');
});

test('shares that reach 100 are refused, since they would leave the preflights no calls', () => {
  const left = Math.floor(withCosts(ROUTES).reduce((rest, { share }) => rest - share, 99.99));
  const taking = (more) => () =>
    withCosts(ROUTES, { ...ROUTE_COSTS, guess: { share: ROUTE_COSTS.guess.share + more } });
  expect(taking(left)).not.toThrow();
  expect(taking(left + 2)).toThrow('must be under 100');
});
