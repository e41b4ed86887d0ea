import { withCosts } from '../../infra/budget/route-costs';
import { ROUTES, routeKey } from '../../shared/api/routes';
import { seededRandom } from '../../tools/harness/seeded-random';
import { fewWords, synth } from '../support/synth';
import { DAY, MONTH, refusalsOf, simulate } from './month';
import { measureCalls } from './worst-case-calls';

const FLOOD = 10_000;
const GUESS = 'POST /games/{id}/guesses';
/** From another origin: two preflights, a start, and the twenty moves of a long game. */
const A_GAME = ['$default', 'POST /games', '$default', ...Array(20).fill(GUESS)];

// The calls are measured on the default stack. The others have as many lists, but are quicker to make.
const synthAt = (monthlyBudget) => synth({ words: fewWords().words, monthlyBudget });
const stacks = { 1: synthAt(1), 10: synth(), 100: synthAt(100) };
let worstCase;
let bad;

beforeAll(async () => {
  ({ worstCase, bad } = await measureCalls(stacks[10]));
});

/** On and off, for minutes or for days, at anything from a trickle to a torrent. */
function bursty(seed) {
  const random = seededRandom(seed);
  const rates = [];
  while (rates.length < MONTH) {
    rates.push(...Array(Math.ceil(2000 ** random())).fill(random() < 0.5 ? 0 : 1e-3 * 1e7 ** random()));
  }
  return (minute) => rates[minute];
}

test('no call uses more units than its route declares, nor far fewer', () => {
  const misjudged = withCosts(ROUTES).flatMap((route) =>
    ['writes', 'reads']
      .map((unit) => ({
        key: routeKey(route),
        unit,
        declared: route[unit] ?? 0,
        used: worstCase[routeKey(route)][unit],
      }))
      .filter(({ declared, used }) => used > declared || used < declared / 2),
  );
  expect(misjudged).toEqual([]);
});

describe.each([1, 10, 100])('at $%d a month', (budget) => {
  const stack = stacks[budget];

  async function expectBounded(options) {
    const month = await simulate(stack, { calls: worstCase, ...options });
    expect(month.bill).toBeLessThanOrEqual(budget);
    expect(month.paces).not.toContain('stopped');
    return month;
  }

  test('a steady flood on every route spends most of the budget and no more', async () => {
    expect((await expectBounded({ flood: () => FLOOD })).bill).toBeGreaterThan(0.7 * budget);
  });

  test('with no breaker, the same flood costs a hundred times the budget', async () => {
    const { bill } = await simulate(stack, { calls: worstCase, flood: () => FLOOD, hasBreaker: false });
    expect(bill).toBeGreaterThan(100 * budget);
  });

  test.each([1, 2, 3, 4])('bursts of seed %d stay within it', (seed) => expectBounded({ flood: bursty(seed) }));

  test.each(['open', 'open slow'])('a flood that strikes only at the paces "%s" stays within it', (paces) =>
    expectBounded({ flood: (_minute, _key, pace) => (paces.includes(pace) ? FLOOD : 0) }),
  );

  test('a flood that just spends each allowance, and then all it can, stays within it', async () => {
    const { callsPerSecond, shares } = stack.planOf();
    const steady = (key) => (0.99 * callsPerSecond.crawl * (shares[key] ?? 10)) / 100;
    await expectBounded({ flood: (minute, key) => (minute > MONTH - DAY ? FLOOD : steady(key)) });
  });

  test('a flood on any one route, or of preflights, stays within it', async () => {
    // Of the routes with one share and the same units, that with the largest answer stands for all.
    const { shares } = stack.planOf();
    const kindOf = ([key, { writes, reads }]) => [stack.functionBehind(key).name, shares[key], writes, reads].join();
    const bySize = Object.entries(worstCase).sort(([, a], [, b]) => a.bytes - b.bytes);
    for (const [key, call] of new Map(bySize.map((route) => [kindOf(route), route])).values()) {
      await expectBounded({ calls: { [key]: call }, flood: () => FLOOD });
    }
  });

  test('a flood of bad requests stays within it', () => expectBounded({ calls: bad, flood: () => FLOOD }));

  test('if the gateway rounds rates up to 1, the last resort stops the API', async () => {
    const { bill, paces } = await simulate(stack, { calls: worstCase, flood: () => FLOOD, honour: Math.ceil });
    expect(paces).toContain('stopped');
    expect(bill).toBeLessThan(budget + 1);
  });
});

describe.each([10, 100])('at $%d, a player who moves every five seconds', (budget) => {
  test.each([10, DAY, MONTH])('is never refused five minutes after a flood of %d minutes', async (length) => {
    const flood = (minute) => (minute < length ? FLOOD : 0);
    expect(refusalsOf(await simulate(stacks[budget], { calls: worstCase, flood, minutes: length + 5 }), A_GAME)).toBe(
      0,
    );
    // The check can fail: at the flood's height, it does.
    const during = await simulate(stacks[budget], { calls: worstCase, flood, minutes: length });
    expect(refusalsOf(during, A_GAME)).toBeGreaterThan(0);
  });

  test('is never refused during a flood on another route', async () => {
    for (const flooded of Object.keys(worstCase).filter((key) => !A_GAME.includes(key))) {
      const flood = (_, key) => (key === flooded ? FLOOD : 0);
      expect(refusalsOf(await simulate(stacks[budget], { calls: worstCase, flood, minutes: DAY }), A_GAME)).toBe(0);
    }
  });
});

test('calls that the throttle turns away add nothing to the alarm', async () => {
  const meteredAt = async (rate) =>
    (await simulate(stacks[10], { calls: worstCase, flood: () => rate, minutes: 2 * DAY })).metered;
  expect(await meteredAt(100 * FLOOD)).toBe(await meteredAt(FLOOD));
});

test('the alarm prices every worst-case call at no less than AWS does', async () => {
  for (const stack of Object.values(stacks)) {
    const { routes } = await simulate(stack, { calls: worstCase, flood: () => 0, minutes: 1 });
    expect(routes.filter(({ served, price }) => served < price)).toEqual([]);
  }
});

test('after the worst flood, the API stops crawling within a day, and is open within five days', async () => {
  const flood = (minute) => (minute < 2 * DAY ? FLOOD : 0);
  const paceAfter = async (days) =>
    (await simulate(stacks[10], { calls: worstCase, flood, minutes: (2 + days) * DAY })).pace;
  expect([await paceAfter(1), await paceAfter(5)]).toEqual(['slow', 'open']);
});

test('a popular day slows the API, but not to a crawl, and it opens again', async () => {
  const usual = { bytes: 700, logBytes: 100, ms: 15, writes: 1 };
  const calls = { 'POST /games': usual, [GUESS]: usual };
  const flood = (minute, key) => (minute > DAY ? 0 : key === GUESS ? 9 : 1);
  const { paces, pace } = await simulate(stacks[10], { calls, flood, minutes: 2 * DAY });
  expect([[...paces], pace]).toEqual([['open', 'slow'], 'open']);
});

test('idle, the default stack costs under $1 a month', async () => {
  expect((await simulate(stacks[10], { calls: {}, flood: () => 0 })).bill).toBeLessThan(1);
});
