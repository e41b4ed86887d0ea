import { loadsOf } from '../../infra/budget/loads';
import { planFor } from '../../infra/budget/plan';
import { costOf } from '../../infra/budget/prices';
import { throttlesAt } from '../../infra/budget/throttles';
import { defaultCallsPerSecond } from '../../infra/props';

const MB = 2 ** 20;
const near = (value) => expect.closeTo(value, 5);
const NO_USAGE = { relayed: 0, calls: 0, ms: 0, writes: 0, reads: 0, bytes: 0, mostAnswered: 0 };
/** The cost is in millionths of a dollar. */
const costIn = (hour) => costOf({ ...NO_USAGE, ...hour }) * 1e6;

describe("an hour's cost is that worked out from AWS's price list", () => {
  // A call: 1 + 0.2 + 150 B × 0.0005 = 1.275. A write unit: 0.625 + 0.25 + 0.2 = 1.075. 15 ms at 1 GB: 0.200001.
  const move = { relayed: 1, calls: 1, ms: 15, writes: 1, reads: 2, mostAnswered: 10_000 };
  const MOVE = 1.275 + 0.200001 + 1.075 + 0.25;

  test('a small answer is priced by its own bytes, however large its function may answer', () => {
    expect(costIn({ ...move, bytes: 2048 })).toEqual(near(MOVE + 2048 * 0.00009 + 2 / 512));
  });

  test('bytes count only up to what the calls that ran could have carried', () => {
    expect(costIn({ ...move, bytes: 1e12 })).toEqual(near(MOVE + 0.9 + 12));
    expect(costIn({ bytes: 1e12 })).toBe(0);
  });

  test('a call that is relayed and never runs costs only what the gateway bills', () => {
    expect(costIn({ relayed: 2, bytes: 20 * MB })).toEqual(near(2 + 40));
  });
});

/** These are the bytes of a large site, of 500 lists, and of a debug game on 800 long English sentences. */
function addedBytes({ lambda, path, answers = {} }) {
  if (lambda === 'site') return 350_000;
  return path === '/lists' ? 200_000 : 104_000 * Object.values(answers).includes('Game');
}

describe.each([true, false])('where a site is %s,', (hasSite) => {
  const loadsAt = (callsPerSecond) => loadsOf(callsPerSecond, hasSite, addedBytes);

  test.each([1, 1.5, 2, 4.99, 5, 6, 10, 100, 500, 10_000])(
    '$%d bears its default rate, with alerts and large answers',
    (budget) => {
      expect(planFor(budget, loadsAt(defaultCallsPerSecond(budget)), 1).headStart).toBeGreaterThan(0);
    },
  );

  test('no route is closed at the lowest rate', () => {
    const throttles = throttlesAt(planFor(10, loadsAt(1), 0).rates);
    expect(Object.keys(throttles).filter((key) => throttles[key].ThrottlingBurstLimit === 0)).toEqual([]);
  });
});

test.each([
  [1000, 1000, 1250],
  [1, 1, 110],
  [0.01, 0.01, 9],
  [0.001, 0, 0],
])('a rate of %d is throttled at %d, with a burst of %d', (rate, ThrottlingRateLimit, ThrottlingBurstLimit) =>
  expect(throttlesAt({ route: rate }).route).toEqual({ ThrottlingRateLimit, ThrottlingBurstLimit }),
);
