// These simulations last hours or days. Those of whole months, and of other budgets, are in budget.test.ts.
import { withCosts } from '../../infra/budget/route-costs';
import { ROUTES, routeKey } from '../../shared/api/routes';
import { DAY, deploy, GATEWAYS, MB, MONTH } from '../infra/month';
import { GUESS, ROOM, START, WHOLE_VISITS } from '../infra/ordinary-calls';
import { A_GAME, flood, measureCalls, minutesUntil, players, worstTimedBill } from '../infra/traffic';
import { fewWords, synth } from '../support/synth';

const stack = synth();
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
let calls;

beforeAll(async () => {
  calls = await measureCalls(stack);
});

test('no call uses more units than its route declares, nor far fewer', () => {
  const misjudged = withCosts(ROUTES).flatMap((route) =>
    ['writes', 'reads']
      .map((unit) => ({ key: routeKey(route), unit, declared: route[unit] ?? 0 }))
      .map((row) => ({ ...row, used: calls.worstCase[row.key][row.unit] }))
      .filter(({ declared, used }) => used > declared || used < declared / 2),
  );
  expect(misjudged).toEqual([]);
});

/** Returns what one call adds to the bill, and to the spend that the breaker sees. */
async function pricesOf(key, call) {
  const aws = await deploy(stack).run(1, { [key]: call }, () => 1);
  await aws.run(5);
  return { key, billed: aws.bills[0] - aws.bills[1], metered: aws.readings.API.spend };
}

test('the breaker prices every kind of call at no less than AWS does, and an ordinary one at little more', async () => {
  const throttled = { [GUESS]: { isThrottledByLambda: true, bytes: 0 } };
  for (const kind of [...Object.values(calls.costliest), calls.bad, calls.ordinary, throttled]) {
    const prices = await Promise.all(Object.entries(kind).map(([key, call]) => pricesOf(key, call)));
    expect(prices.filter(({ billed, metered }) => metered < billed - 1e-12)).toEqual([]);
    if (kind === calls.ordinary) expect(prices.filter(({ billed, metered }) => metered > 1.05 * billed)).toEqual([]);
  }
});

test("a league's renewal costs less than the fullest quiz, by which its route is priced", async () => {
  const [renewal, quiz] = await Promise.all([calls.renewal, calls.worstCase[ROOM]].map((call) => pricesOf(ROOM, call)));
  expect(calls.renewal.writes).toBeGreaterThanOrEqual(100);
  expect(renewal.billed).toBeLessThan(quiz.billed);
});

test("50,000 games on the month's first day meet no 429, with their players' leagues and histories", async () => {
  const aws = await deploy(stack).run(DAY, calls.ordinary, players(50_000, WHOLE_VISITS));
  expect([aws.refused, aws.alerts]).toEqual([{}, []]);
  expect(aws.bills[0] - aws.bills[1]).toBeGreaterThan(50_000 * 18e-6);
});

test('a class of 30 that joins at once and plays 30 words meets no 429, nor does its host', async () => {
  const [words, secondsForWord] = [30, 30];
  const arrive = ['GET /', 'GET /lists', 'GET /service-worker.js', 'POST /players', 'GET /players/{id}', ROOM];
  const pupil = [
    ...[...arrive, 'POST /rooms/{code}/members', ROOM].map((key) => [0, key]),
    ...each(words, (word) =>
      [START, ...Array(9).fill(GUESS), ROOM].map((key, step) => [(word + step / 10) * secondsForWord, key]),
    ),
  ];
  const host = each((words * secondsForWord) / 5, (refresh) => [[5 * refresh, ROOM]]);
  const aws = await deploy(stack).run(1);
  expect(aws.refusalsOf([...host, ...each(30, () => pupil)])).toBe(0);
  expect(aws.refusalsOf([...host, ...each(60, () => pupil)])).toBeGreaterThan(0);
});

test.each(Object.keys(GATEWAYS))(
  'with %s, a flood that is timed to the breaker stays within the budget',
  async (gateway) => {
    for (const kind of Object.values(calls.costliest)) {
      const bill = await worstTimedBill(stack, kind, { gateway });
      expect(bill).toBeLessThanOrEqual(10);
      expect(bill).toBeGreaterThan(9);
    }
  },
);

test.each([60, DAY])('a game can be played within 15 minutes of a flood of %d minutes', async (minutes) => {
  const aws = await deploy(stack).run(minutes, calls.worstCase, flood);
  expect(aws.refusalsOf([[0, GUESS], ...A_GAME.map(([, key]) => [0, key])])).toBeGreaterThan(0);
  expect(await minutesUntil(aws, () => aws.refusalsOf(A_GAME) === 0)).toBeLessThanOrEqual(15);
  expect(aws.alerts).toEqual(['API: slow']);
});

test('a flood of refused calls is not counted, even if the gateway has samples and bytes for them', async () => {
  const spendAt = async (rate) => {
    const huge = { [GUESS]: { ...calls.bad[GUESS], requestBytes: 10 * MB } };
    return (await deploy(stack, { countsRefused: true }).run(60, huge, () => rate)).readings.API;
  };
  const [fast, faster] = [await spendAt(flood()), await spendAt(100 * flood())];
  expect([faster.spend, faster.pace]).toEqual([fast.spend, 'open']);
});

test('the API reopens when a new month starts, and the owner hears of it', async () => {
  const aws = await deploy(stack, { from: MONTH - 120 }).run(120, calls.worstCase, flood);
  expect(aws.readings.API.pace).toBe('slow');
  await aws.run(1);
  expect([aws.alerts, aws.throttles()]).toEqual([['API: slow', 'API: open'], deploy(stack).throttles()]);
});

test.each([
  { monthlyBudget: 16, callsPerSecond: 50 },
  { monthlyBudget: 'off', callsPerSecond: 50 },
])('after a flood, a deploy with %j reopens the API within one run', async (settings) => {
  const next = synth({ ...fewWords(), ...settings });
  const aws = await deploy(stack).run(60, calls.worstCase, flood);
  expect(aws.readings.API.pace).toBe('slow');
  aws.redeploy(next);
  await aws.run(5);
  expect(aws.throttles()).toEqual(deploy(next).throttles());
});

test('behind a sign-in, a flood with no token slows only preflights, and stays within their reserve', async () => {
  const signedIn = synth({ ...fewWords(), jwtIssuer: 'https://issuer.example', jwtAudience: 'web' });
  const { headStart, rise, margin } = signedIn.planOf().allowances[1];
  const playing = players(1000, WHOLE_VISITS);
  for (const [index, { $default }] of Object.values(calls.costliest).entries()) {
    const aws = deploy(signedIn, { countsRefused: index === 0 });
    await aws.run(DAY, { ...calls.ordinary, $default }, (key) => (key === '$default' ? flood() : playing(key, aws)));
    expect([Object.keys(aws.refused), aws.alerts]).toEqual([['$default'], ['preflights: slow']]);
    expect(aws.readings.preflights.spend).toBeLessThan(headStart + rise + margin);
    // The flood's bytes can make the players' answers count as their largest, but its own cost is kept apart.
    expect(aws.readings.preflights.spend).toBeGreaterThan(0.4);
    expect(aws.readings.API.spend).toBeLessThan(0.2);
  }
});

test('idle, the default stack costs under $1.25 a month', () => {
  expect(deploy(stack).bills[0]).toBeLessThan(1.25);
});
