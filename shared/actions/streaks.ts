import type { Mode } from '../games/types';
import type { Streak } from '../items';
import { DAY_SECONDS } from './expiry';
import { bytesOf } from './item-size';

/**
 * Twenty runs span about 40 days or more. That outlasts a daily and an idle game of it, so a late win can join its run.
 */
const RUNS_KEPT = 20;
/** About 30 streaks fit in this size. Beyond it, the least recently updated streaks are dropped. */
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

/** Counts the consecutive days won up to the date, or up to the day before if the date's daily is not won yet. */
export function currentStreak({ runs }: Streak, date: string): number {
  const day = dayOf(date);
  const run = runs.find(([first, last]) => first <= day && day <= last + 1);
  return run ? Math.min(run[1], day) - run[0] + 1 : 0;
}

function dayOf(date: string): number {
  return Date.parse(date) / 1000 / DAY_SECONDS;
}
