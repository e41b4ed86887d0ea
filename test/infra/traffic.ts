// The floods and the players that the simulated months are run with.
import { seededRandom } from '../../tools/harness/seeded-random';
import { meteredApi } from './metered-api';
import { DAY, deploy, MB, MONTH } from './month';
import { GUESS, START } from './recorded-calls';
import { measureWorstCases } from './worst-case-calls';

const { ceil, cos, log, PI } = Math;

/** Ten thousand calls a second. */
export const flood = () => 600_000;

/** A start and nine moves, five seconds apart. */
export const A_GAME = [START, ...Array(9).fill(GUESS)].map((key, index) => [5 * index, key]);

const withBodies = (calls, requestBytes) =>
  Object.fromEntries(Object.entries(calls).map(([key, call]) => [key, { ...call, requestBytes }]));

/** Makes each kind of call on a stack that has the built-in lists. `costliest` has the floods that cost the most. */
export async function measureCalls(stack) {
  const metered = await meteredApi(stack);
  try {
    const { worstCase, bad, renewal } = await measureWorstCases(metered);
    const costliest = {
      'worst-case calls': worstCase,
      'worst-case calls with 6 MB bodies': withBodies(worstCase, 6 * MB),
      '10 MB bodies': withBodies(bad, 10 * MB),
    };
    return { worstCase, bad, renewal, costliest };
  } finally {
    await metered.stop();
  }
}

/** On and off, for minutes or for days, at anything from a trickle to a torrent. */
export function bursty(seed) {
  const random = seededRandom(seed);
  const rates = [];
  while (rates.length < MONTH) {
    rates.push(...Array(ceil(2000 ** random())).fill(random() < 0.5 ? 0 : 0.06 * 1e7 ** random()));
  }
  return (_key, { minute }) => rates[minute];
}

/** Calls arrive at random, and twice as fast at midday as on average. `perGame` has each route's calls in a game. */
export function players(gamesADay, perGame) {
  const random = seededRandom(1);
  const gap = () => -log(1 - random());
  return (key, { minute }) => {
    const expected = ((gamesADay * (perGame[key] ?? 0)) / DAY) * (1 - cos((2 * PI * minute) / DAY));
    let calls = 0;
    for (let time = gap(); time < expected; time += gap()) calls++;
    return calls;
  };
}

/**
 * Returns the largest bill from a flood that is timed to the breaker. It strikes in the month's last hours, when the
 * line is highest, just after a run's metrics were taken, and with all kinds of sums left to spend.
 */
export async function worstTimedBill(stack, calls, options) {
  const { headStart, rise, margin } = stack.planOf();
  const bills = [];
  for (const hours of [0.5, 6]) {
    const from = MONTH - 60 * hours;
    const ceiling = headStart + (rise * from) / MONTH + margin;
    for (const part of [1.001, 0.99, 0.6, 0.45, 0.35, 0.25, 0.16, 0.1, 0.06, 0.04, 0.02, 0.01]) {
      const aws = deploy(stack, { ...options, from });
      aws.haveSpent(ceiling - part * margin);
      await aws.run(2);
      await aws.run(MONTH - aws.minute, calls, flood);
      bills.push(aws.bills[0]);
    }
  }
  return Math.max(...bills);
}

/** Lets the clock run until `isDone`, and returns the minutes that it took. */
export async function minutesUntil(aws, isDone) {
  const from = aws.minute;
  while (!isDone() && aws.minute < 2 * MONTH) await aws.run(1);
  return aws.minute - from;
}
