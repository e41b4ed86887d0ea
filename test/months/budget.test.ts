// Whole months of players and of floods. The figures that this prints are those of docs/costs.md.
import { throttlesAt } from '../../infra/budget/throttles';
import { breakerOf, COVERED, DAY, deploy, MONTH, UNCOVERED } from '../infra/month';
import { GAMES_ALONE, GUESS, ORDINARY_CALLS, quiz, ROOM, WHOLE_VISITS } from '../infra/recorded-calls';
import { A_GAME, bursty, flood, measureCalls, minutesUntil, players, worstTimedBill } from '../infra/traffic';
import { fewWords, validatedSynth } from '../support/synth';

jest.setTimeout(600_000);

// The calls are measured on the default stack. The others have as many lists, but are quicker to make.
const synthWith = (settings) => validatedSynth({ words: fewWords().words, ...settings });
const stacks = {
  $1: synthWith({ monthlyBudget: 1 }),
  $5: synthWith({ monthlyBudget: 5 }),
  $10: validatedSynth(),
  $100: synthWith({ monthlyBudget: 100 }),
  '$10 with sign-in and alerts': synthWith({
    jwtIssuer: 'https://a.example',
    jwtAudience: 'a',
    alertEmail: 'a@a.example',
  }),
};
const dollars = (amount) => `$${amount.toFixed(2)}`;
const figures = [];
let calls;

beforeAll(async () => {
  calls = await measureCalls(stacks.$10);
});
afterAll(() => process.stdout.write(`${figures.join('\n')}\n`));

test('idle, the default stack costs under 20 cents a month', () => {
  const { idleCost, freeAllowance, plan } = breakerOf(stacks.$10);
  expect(idleCost).toBeLessThan(0.2);
  figures.push(
    `Idle: ${dollars(idleCost)}, or ${dollars(idleCost + freeAllowance)} with no free allowance`,
    `The line rises from ${dollars(plan.headStart)} to ${dollars(plan.headStart + plan.rise)}, and the margin is ${dollars(plan.margin)}`,
  );
});

// Exact buckets are the strictest, so what they let through the others do too.
const play = (games, days, { mix = WHOLE_VISITS, from = 0 } = {}) =>
  deploy(stacks.$10, { from }).run(days * DAY, ORDINARY_CALLS, players(games / days, mix));

describe('players meet no 429', () => {
  test.each([1, 2, 16, 31])('in 50,000 games on day %d', async (day) => {
    expect((await play(50_000, 1, { from: (day - 1) * DAY })).refused).toEqual({});
  });

  test('in a month of 150,000 games', async () => {
    expect((await play(150_000, 31)).refused).toEqual({});
  });

  test('in a month of 150,000 games that opens with a day of 50,000', async () => {
    const aws = await play(50_000, 1);
    expect((await aws.run(MONTH - DAY, ORDINARY_CALLS, players(100_000 / 30, WHOLE_VISITS))).refused).toEqual({});
  });
});

/** Steps up from `least`, which must pass, and gives the most that passes. */
async function mostThat(passes, least, step) {
  expect(await passes(least)).toBe(true);
  let most = least;
  while (most < 4 * least && (await passes(most + step))) most += step;
  expect(most).toBeLessThan(4 * least);
  return most;
}

test.each([
  ['whole visits', WHOLE_VISITS, 1, 50_000, 5000],
  ['whole visits', WHOLE_VISITS, 31, 150_000, 5000],
  ['games alone', GAMES_ALONE, 1, 50_000, 10_000],
  ['games alone', GAMES_ALONE, 31, 250_000, 20_000],
])('more players than the budget allows, in %s, do meet a 429 (%#)', async (name, mix, days, least, step) => {
  const passes = async (games) => Object.keys((await play(games, days, { mix })).refused).length === 0;
  figures.push(`$10, ${name}: ${await mostThat(passes, least, step)} games in ${days} days with no 429`);
});

describe('a quiz of ten words meets no 429', () => {
  const fullRoom = (pupils) => quiz({ pupils, secondsToArrive: 60, secondsForWord: 30 });
  const classes = (count) =>
    Array(count)
      .fill(quiz({ pupils: 30, secondsToArrive: 0, secondsForWord: 15 }))
      .flat();

  test('with 100 pupils who arrive within a minute, at 30 seconds a word', async () => {
    const aws = await deploy(stacks.$10).run(1);
    const most = await mostThat((pupils) => aws.refusalsOf(fullRoom(pupils)).length === 0, 100, 5);
    figures.push(`$10: ${most} pupils who arrive within a minute, at 30 seconds a word`);
  });

  test('with two classes of 30 at once, at 15 seconds a word', async () => {
    const aws = await deploy(stacks.$10).run(1);
    const most = await mostThat((count) => aws.refusalsOf(classes(count)).length === 0, 2, 1);
    figures.push(`$10: ${most} classes of 30 at once, at 15 seconds a word`);
  });

  test('at the end of a month of 50,000 games, but does after a month of 150,000', async () => {
    const passes = async (games) => (await play(games, 31)).refusalsOf(classes(1)).length === 0;
    const most = await mostThat(passes, 50_000, 5000);
    expect(most).toBeLessThan(150_000);
    figures.push(`$10: a month of ${most} games leaves room for a class`);
  });
});

const cases = Object.keys(stacks).flatMap((name) => COVERED.map((gateway) => [name, gateway]));

async function floodWithDeploys(stack, gateway, alsoWritten) {
  const aws = deploy(stack, { gateway });
  for (const minute of [15 * DAY + 1, MONTH - 59]) {
    await aws.run(minute - aws.minute, calls.worstCase, flood);
    aws.redeploy(stack, alsoWritten);
  }
  return aws.run(MONTH - aws.minute, calls.worstCase, flood);
}

test('deploys that wrote the open throttles would pass the budget, though the breaker runs after each', async () => {
  const { bills, minutesAt } = await floodWithDeploys(stacks.$10, COVERED[1], throttlesAt(stacks.$10.planOf().rates));
  expect(bills[0]).toBeGreaterThan(10);
  figures.push(
    `If deploys wrote the open throttles: ${dollars(bills[0])}, closed for ${(minutesAt.closed / DAY).toFixed(1)} days`,
  );
});

describe.each(cases)('at %s, with %s, the budget holds against a flood', (name, gateway) => {
  const [stack, budget] = [stacks[name], Number.parseInt(name.slice(1), 10)];
  const bills = [];
  afterAll(() => figures.push(`${name}, ${gateway}: the largest bill is ${dollars(Math.max(...bills))}`));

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
    const { bills, minutesAt } = await flooded(calls.worstCase, flood);
    expect(bills[0]).toBeGreaterThan(0.8 * budget);
    expect(minutesAt.closed).toBeUndefined();
  });

  test('with a deploy in the middle, and another in the last hour', async () => {
    const aws = await floodWithDeploys(stack, gateway);
    expectBounded(aws.bills[0]);
    const closed = `closed for ${((aws.minutesAt.closed ?? 0) / DAY).toFixed(1)} days`;
    figures.push(`${name}, ${gateway}: a flood with two deploys costs ${dollars(aws.bills[0])}, ${closed}`);
    expect(aws.minutesAt.closed ?? 0).toBeLessThan(DAY);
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
    const { headStart, rise } = stack.planOf();
    for (const [key, call] of Object.entries(calls.costliest['worst-case calls with 6 MB bodies'])) {
      const aws = deploy(stack, { gateway, from: MONTH - DAY });
      aws.haveSpent(headStart + (rise * 30) / 31 - 1e-6);
      expectBounded((await aws.run(DAY, { [key]: call }, flood)).bills[0]);
    }
  });

  if (name === '$10') {
    test('of 10 MB bodies, all month', () => flooded(calls.costliest['10 MB bodies'], flood));
    test.each([GUESS, ROOM, '$default'])('on %s alone, all month', (key) =>
      flooded({ [key]: calls.worstCase[key] }, flood),
    );
  }
});

describe.each(UNCOVERED)('with %s, which the margin does not cover,', (gateway) => {
  test.each(['$1', '$10', '$100'])('a flood at %s is still stopped', async (name) => {
    const steady = await deploy(stacks[name], { gateway }).run(MONTH, calls.worstCase, flood);
    const bills = [steady.bills[0]];
    for (const kind of Object.values(calls.costliest))
      bills.push(await worstTimedBill(stacks[name], kind, { gateway }));
    const closed = Math.round((100 * (steady.minutesAt.closed ?? 0)) / MONTH);
    figures.push(`${name}, ${gateway}: the largest bill is ${dollars(Math.max(...bills))}, closed for ${closed}%`);
    expect(Math.max(...bills)).toBeLessThan(1.5 * Number(name.slice(1)) + 2);
  });
});

test('with no breaker, a steady flood costs hundreds of times as much', async () => {
  const off = synthWith({ monthlyBudget: 'off', callsPerSecond: 50 });
  const [bill] = (await deploy(off).run(MONTH, calls.worstCase, flood)).bills;
  expect(bill).toBeGreaterThan(2000);
  figures.push(`No breaker: a steady flood costs $${Math.round(bill)}`);
});

describe.each(COVERED)('after a flood, with %s,', (gateway) => {
  test.each([10, 60, DAY, 7 * DAY])('of %d minutes, a game can be played, and full speed returns', async (minutes) => {
    const waits = [];
    // The breaker's throttles go through cycles, so the flood ends at several points in them.
    const endAfter = (extra) =>
      deploy(stacks.$10, { gateway, from: 10 * DAY }).run(minutes + extra, calls.worstCase, flood);
    for (const extra of minutes < DAY ? [0] : [0, 7, 14, 23]) {
      const aws = await endAfter(extra);
      waits.push(await minutesUntil(aws, () => aws.refusalsOf(A_GAME).length === 0));
    }
    const aws = await (await endAfter(0)).run(10);
    const days = (await minutesUntil(aws, () => aws.reading.pace === 'open')) / DAY;
    figures.push(
      `${gateway}, a flood of ${minutes} minutes on day 11: a game after ${Math.max(...waits)} minutes, full speed after ${days.toFixed(1)} days`,
    );
    expect(aws.minute).toBeLessThanOrEqual(MONTH + 1);
    if (gateway === 'exact buckets') expect(Math.max(...waits)).toBeLessThanOrEqual(minutes < DAY ? 15 : 120);
  });
});
