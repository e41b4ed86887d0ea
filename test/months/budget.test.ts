// Whole months of players and of floods. The figures that this prints are those of docs/costs.md.
import { DAY, deploy, GATEWAYS, MONTH } from '../infra/month';
import { GAMES_ALONE, WHOLE_VISITS } from '../infra/ordinary-calls';
import { A_GAME, bursty, flood, measureCalls, minutesUntil, players, worstTimedBill } from '../infra/traffic';
import { fewWords, synth } from '../support/synth';

jest.setTimeout(600_000);

// The calls are measured on the default stack. The others have as many lists, but are quicker to make.
const synthWith = (settings) => synth({ words: fewWords().words, ...settings });
const stacks = {
  $1: synthWith({ monthlyBudget: 1 }),
  $5: synthWith({ monthlyBudget: 5 }),
  $10: synth(),
  $100: synthWith({ monthlyBudget: 100 }),
  '$10 with sign-in and alerts': synthWith({
    jwtIssuer: 'https://a.example',
    jwtAudience: 'a',
    alertEmail: 'a@a.example',
  }),
};
const gateways = Object.keys(GATEWAYS);
const figures = [];
let calls;

beforeAll(async () => {
  calls = await measureCalls(stacks.$10);
});
afterAll(() => process.stdout.write(`${figures.join('\n')}\n`));

describe.each(gateways)('players, with %s,', (gateway) => {
  const play = (gamesADay, mix, from, minutes) =>
    deploy(stacks.$10, { gateway, from }).run(minutes, calls.ordinary, players(gamesADay, mix));

  test.each([1, 2, 16, 31])('meet no 429 in 50,000 games on day %d', async (day) => {
    expect((await play(50_000, WHOLE_VISITS, (day - 1) * DAY, DAY)).refused).toEqual({});
  });

  test('meet no 429 in a month of 150,000 games', async () => {
    expect((await play(150_000 / 31, WHOLE_VISITS, 0, MONTH)).refused).toEqual({});
  });

  test('meet no 429 in a month of 150,000 games that opens with a day of 50,000', async () => {
    const aws = await play(50_000, WHOLE_VISITS, 0, DAY);
    expect((await aws.run(MONTH - DAY, calls.ordinary, players(100_000 / 30, WHOLE_VISITS))).refused).toEqual({});
  });
});

test.each([
  ['games alone', GAMES_ALONE],
  ['whole visits', WHOLE_VISITS],
])('more players than the budget allows, in %s, do meet a 429', async (name, mix) => {
  for (const [days, least] of [
    [1, 50_000],
    [31, 150_000],
  ]) {
    const isRefused = async (games) => {
      const aws = await deploy(stacks.$10).run(days * DAY, calls.ordinary, players(games / days, mix));
      return Object.keys(aws.refused).length > 0;
    };
    let games = least;
    while (games < 2 * least && !(await isRefused(games + least / 5))) games += least / 5;
    expect(games).toBeLessThan(2 * least);
    figures.push(`$10, ${name}: ${games} games in ${days} days with no 429`);
  }
});

const cases = Object.keys(stacks).flatMap((name) =>
  (name === '$1' ? gateways.slice(0, 2) : gateways).map((gateway) => [name, gateway]),
);

describe.each(cases)('at %s, with %s, the budget holds against a flood', (name, gateway) => {
  const [stack, budget] = [stacks[name], Number.parseInt(name.slice(1), 10)];
  const bills = [];
  afterAll(() => figures.push(`${name}, ${gateway}: the largest bill is $${Math.max(...bills).toFixed(2)}`));

  function expectBounded(...amounts) {
    bills.push(...amounts);
    expect(Math.max(...amounts)).toBeLessThanOrEqual(budget);
  }

  async function flooded(kind, traffic, { from = 0, minutes = MONTH - from, countsRefused } = {}) {
    const aws = await deploy(stack, { gateway, from, countsRefused }).run(minutes, kind, traffic);
    expectBounded(...aws.bills);
    return aws;
  }

  test('that is steady, which spends most of it and does not keep the API closed', async () => {
    const {
      bills: [bill],
      minutesAt: { closed = 0 },
    } = await flooded(calls.worstCase, flood);
    expect(bill).toBeGreaterThan(0.8 * budget);
    figures.push(
      `${name}, ${gateway}: a steady flood costs $${bill.toFixed(2)}, closed for ${Math.round((100 * closed) / MONTH)}%`,
    );
    if (gateway !== 'rates rounded up to 1') expect(closed).toBe(0);
  });

  test('that is bursty', () => flooded(calls.worstCase, bursty(budget + gateway.length)));

  test('that is timed to the breaker', async () => {
    for (const kind of Object.values(calls.costliest)) expectBounded(await worstTimedBill(stack, kind, { gateway }));
  });

  test("across the month's end, of any kind of call, whether or not the gateway counts refused ones", async () => {
    for (const kind of [...Object.values(calls.costliest), calls.bad]) {
      for (const countsRefused of [false, true]) {
        const { minutesAt } = await flooded(kind, flood, { from: MONTH - DAY, minutes: 2 * DAY, countsRefused });
        if (gateway === 'exact buckets') expect(minutesAt.closed).toBeUndefined();
      }
    }
  });

  test('on any one route, in the last hours of a month that has been spent up to the line', async () => {
    const { headStart, rise } = stack.planOf().allowances[0];
    for (const [key, call] of Object.entries(calls.costliest['worst-case calls with 6 MB bodies'])) {
      const aws = deploy(stack, { gateway, from: MONTH - DAY });
      aws.haveSpent(headStart + (rise * 30) / 31 - 1e-6);
      expectBounded((await aws.run(DAY, { [key]: call }, flood)).bills[0]);
    }
  });

  if (name === '$10') {
    test('of 10 MB bodies, all month', () => flooded(calls.costliest['10 MB bodies'], flood));
    test.each(['POST /games/{id}/guesses', 'GET /rooms/{code}', '$default'])('on %s alone, all month', (key) =>
      flooded({ [key]: calls.worstCase[key] }, flood),
    );
  }
});

test('with no breaker, a steady flood costs hundreds of times as much', async () => {
  const off = synthWith({ monthlyBudget: 'off', callsPerSecond: 50 });
  const [bill] = (await deploy(off).run(MONTH, calls.worstCase, flood)).bills;
  expect(bill).toBeGreaterThan(2000);
  figures.push(`No breaker: a steady flood costs $${Math.round(bill)}`);
});

describe.each(gateways)('after a flood, with %s,', (gateway) => {
  test.each([10, 30, 60, DAY, 7 * DAY])(
    'of %d minutes, a game can be played, and full speed returns',
    async (minutes) => {
      const waits = [];
      // The breaker's throttles go through cycles, so the flood ends at several points in them.
      const endAfter = (extra) =>
        deploy(stacks.$10, { gateway, from: 10 * DAY }).run(minutes + extra, calls.worstCase, flood);
      for (const extra of minutes < DAY ? [0] : [0, 7, 14, 23]) {
        const aws = await endAfter(extra);
        waits.push(await minutesUntil(aws, () => aws.refusalsOf(A_GAME) === 0));
      }
      const aws = await (await endAfter(0)).run(10);
      const days = (await minutesUntil(aws, () => aws.readings.API.pace === 'open')) / DAY;
      figures.push(
        `${gateway}, a flood of ${minutes} minutes on day 11: a game after ${Math.max(...waits)} minutes, full speed after ${days.toFixed(1)} days`,
      );
      expect(aws.minute).toBeLessThanOrEqual(MONTH + 1);
      if (gateway === 'exact buckets') expect(Math.max(...waits)).toBeLessThanOrEqual(15);
    },
  );
});
