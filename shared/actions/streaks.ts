import type { Mode } from '../games/types';
import type { Streak } from '../items';
import { DAY_SECONDS } from './expiry';
import { bytesOf } from './item-size';

/** They span 40 days or more, longer than a daily and an idle game of it last, so a late win finds its neighbours. */
const RUNS_KEPT = 20;
/** Room for some 30 streaks. Past it, those that were added to longest ago are dropped. */
const MAX_STREAKS_BYTES = 2200;

export function withDailyWon(
  streaks: readonly Streak[],
  { mode, list, date }: { readonly mode: Mode; readonly list: string; readonly date: string },
): Streak[] {
  const day = dayOf(date);
  const old = streaks.find((streak) => streak.mode === mode && streak.list === list);
  const { runs = [], best = 0 } = old ?? {};
  const before = runs.filter(([, last]) => last < day - 1);
  const after = runs.filter(([first]) => first > day + 1);
  const joined = [day, ...runs.slice(before.length, runs.length - after.length).flat()];
  const [first, last] = [Math.min(...joined), Math.max(...joined)];
  const streak: Streak = {
    mode,
    list,
    best: Math.max(best, last - first + 1),
    runs: [...before, [first, last] as const, ...after].slice(-RUNS_KEPT),
  };

  const all = [streak, ...streaks.filter((other) => other !== old)];
  while (bytesOf(all) > MAX_STREAKS_BYTES) all.pop();
  return all;
}

/** The days in a row that were won up to the date or, while that one is not won yet, up to the day before. */
export function currentStreak({ runs }: Streak, date: string): number {
  const day = dayOf(date);
  const run = runs.find(([first, last]) => first <= day && day <= last + 1);
  return run ? Math.min(run[1], day) - run[0] + 1 : 0;
}

function dayOf(date: string): number {
  return Date.parse(date) / 1000 / DAY_SECONDS;
}
