// These simulations last hours or days. Those of whole months, and of other budgets, are in budget.test.ts.
import { addedBytes } from '../../infra/budget/answer-sizes';
import { loadsOf } from '../../infra/budget/loads';
import { breakerOf, COVERED, DAY, deploy, MB, MONTH, priceOf } from '../infra/month';
import { GUESS, ORDINARY_CALLS, ROOM } from '../infra/recorded-calls';
import { A_GAME, flood, measureCalls, minutesUntil, worstTimedBill } from '../infra/traffic';
import { fewWords, validatedSynth } from '../support/synth';

const stack = validatedSynth();
let calls;

beforeAll(async () => {
  calls = await measureCalls(stack);
});

describe("each route's costliest call", () => {
  const words = stack.stack.node.findChild('Backend').node.findChild('Words');
  const loads = loadsOf(50, true, (route) => addedBytes(route, words.compiled));
  const billedFor = (key) => Math.max(...Object.values(calls.costliest).map((kind) => priceOf(kind[key], 1024)));

  test('costs no more than its class', () => {
    const priced = loads.map(({ key, price }) => ({ key, price, billed: billedFor(key) }));
    expect(priced.filter(({ price, billed }) => billed > price)).toEqual([]);
  });

  test('costs too much for the usual class, if it is in a costlier one', () => {
    expect(loads.filter(({ key, price }) => price > 100e-6 && billedFor(key) < 41e-6)).toEqual([]);
  });

  test("has an answer no larger than the breaker allows for its function's", () => {
    const { functions } = breakerOf(stack);
    const allowed = (key) => functions.find(({ name }) => name === stack.functionBehind(key).name).largestAnswer;
    expect(Object.entries(calls.worstCase).filter(([key, { bytes }]) => bytes > allowed(key))).toEqual([]);
  });
});

/** Returns what one call adds to the bill, and to the spend that the breaker sees. */
async function pricesOf(key, call) {
  const aws = await deploy(stack).run(1, { [key]: call }, () => 1);
  await aws.run(5);
  return { key, billed: aws.bills[0] - aws.bills[1], metered: aws.reading.spend };
}

test('the breaker prices every kind of call at no less than AWS does, and an ordinary one at little more', async () => {
  const throttled = { [GUESS]: { isThrottledByLambda: true, bytes: 0 } };
  for (const kind of [...Object.values(calls.costliest), calls.bad, ORDINARY_CALLS, throttled]) {
    const prices = await Promise.all(Object.entries(kind).map(([key, call]) => pricesOf(key, call)));
    expect(prices.filter(({ billed, metered }) => metered < billed - 1e-12)).toEqual([]);
    if (kind === ORDINARY_CALLS) expect(prices.filter(({ billed, metered }) => metered > 1.05 * billed)).toEqual([]);
  }
});

test("a league's renewal costs less than the fullest quiz, by which its route is priced", async () => {
  const [renewal, quiz] = await Promise.all([calls.renewal, calls.worstCase[ROOM]].map((call) => pricesOf(ROOM, call)));
  expect(calls.renewal.writes).toBeGreaterThanOrEqual(100);
  expect(renewal.billed).toBeLessThan(quiz.billed);
});

test.each(COVERED)('with %s, a flood that is timed to the breaker stays within the budget', async (gateway) => {
  for (const kind of Object.values(calls.costliest)) {
    const bill = await worstTimedBill(stack, kind, { gateway });
    expect(bill).toBeLessThanOrEqual(10);
    expect(bill).toBeGreaterThan(9);
  }
});

test.each([
  [60, 15],
  [DAY, 120],
])('after a flood of %d minutes, a game can be played within %d', async (minutes, most) => {
  const aws = await deploy(stack).run(minutes, calls.worstCase, flood);
  expect(aws.refusalsOf([[0, GUESS], ...A_GAME.map(([, key]) => [0, key])])).not.toEqual([]);
  expect(await minutesUntil(aws, () => aws.refusalsOf(A_GAME).length === 0)).toBeLessThanOrEqual(most);
  expect(aws.alerts).toEqual(['slow']);
});

test('a flood of refused calls is not counted, even if the gateway has samples and bytes for them', async () => {
  const spendAt = async (rate) => {
    const huge = { [GUESS]: { ...calls.bad[GUESS], requestBytes: 10 * MB } };
    return (await deploy(stack, { countsRefused: true }).run(60, huge, () => rate)).reading;
  };
  const [fast, faster] = [await spendAt(flood()), await spendAt(100 * flood())];
  expect([faster.spend, faster.pace]).toEqual([fast.spend, 'open']);
});

test('the API reopens when a new month starts, and the owner hears of it', async () => {
  const aws = await deploy(stack, { from: MONTH - 120 }).run(120, calls.worstCase, flood);
  expect(aws.reading.pace).toBe('slow');
  await aws.run(1);
  expect([aws.alerts, aws.throttles()]).toEqual([['slow', 'open'], deploy(stack).throttles()]);
});

test.each([
  { monthlyBudget: 20, callsPerSecond: 50 },
  { monthlyBudget: 'off', callsPerSecond: 50 },
])('after a flood, a deploy with %j reopens the API within three minutes', async (settings) => {
  const next = validatedSynth({ ...fewWords(), ...settings });
  const aws = await deploy(stack).run(61, calls.worstCase, flood);
  expect(aws.reading.pace).toBe('slow');
  aws.redeploy(next);
  await aws.run(3);
  expect(aws.throttles()).toEqual(deploy(next).throttles());
});

test('behind a sign-in, a flood with no token slows everyone, and stays within the budget', async () => {
  const signedIn = validatedSynth({ ...fewWords(), jwtIssuer: 'https://issuer.example', jwtAudience: 'web' });
  const { $default } = calls.costliest['10 MB bodies'];
  const { bills, alerts } = await deploy(signedIn).run(MONTH, { $default }, flood);
  expect(alerts).toEqual(['slow']);
  expect(bills[0]).toBeLessThanOrEqual(10);
});

test('a deploy mails nothing, whether the API is open or slow', async () => {
  const aws = await deploy(stack).run(7);
  aws.redeploy(stack);
  await aws.run(60, calls.worstCase, flood);
  aws.redeploy(stack);
  expect((await aws.run(60, calls.worstCase, flood)).alerts).toEqual(['slow']);
});
