import { dayOf } from '../games/daily';
import type { Streak } from '../items';

/**
 * Twenty runs span about 40 days or more. That outlasts a daily and an idle game of it, so a late win can join its run.
 */
const RUNS_KEPT = 20;
/** Only a loss on the player's own date, or on one of the two that can be open ahead of it, can end a current streak. */
const LOSSES_KEPT = 3;

type FinishedDaily = Pick<Streak, 'mode' | 'list'> & { readonly date: string; readonly isWon: boolean };

/** Returns the streaks with this daily added. The streak that it belongs to moves to the front. */
export function withDaily(streaks: readonly Streak[], { mode, list, date, isWon }: FinishedDaily): Streak[] {
  const empty = { mode, list, best: 0, runs: [] };
  const old = streaks.find((streak) => streak.mode === mode && streak.list === list) ?? empty;
  const streak = isWon ? withWin(old, dayOf(date)) : withLoss(old, dayOf(date));
  return [streak, ...streaks.filter((other) => other !== old)];
}

function withWin(streak: Streak, day: number): Streak {
  const { runs, best } = streak;
  const before = runs.filter(([, last]) => last < day - 1);
  const after = runs.filter(([first]) => first > day + 1);
  const joined = [day, ...runs.slice(before.length, runs.length - after.length).flat()];
  const [first, last] = [Math.min(...joined), Math.max(...joined)];
  return {
    ...streak,
    best: Math.max(best, last - first + 1),
    runs: [...before, [first, last] as const, ...after].slice(-RUNS_KEPT),
  };
}

function withLoss(streak: Streak, day: number): Streak {
  return { ...streak, losses: [...(streak.losses ?? []), day].sort((a, b) => a - b).slice(-LOSSES_KEPT) };
}

/**
 * Counts the longest run of wins that reaches the day before `date`, and that no loss has ended. If `date` is today
 * anywhere on Earth, the dailies of later dates count too. `today` is the date in UTC.
 */
export function currentStreak({ runs, losses = [] }: Streak, date: string, today: string): number {
  const day = dayOf(date);
  const lastDay = day >= dayOf(today) - 1 ? Infinity : day;
  const alive = runs.filter(([, last]) => last >= day - 1 && !(last < lastDay && losses.includes(last + 1)));
  return Math.max(0, ...alive.map(([first, last]) => Math.min(last, lastDay) - first + 1));
}

export function statusOn({ runs, losses = [] }: Streak, date: string): 'won' | 'lost' | undefined {
  const day = dayOf(date);
  if (runs.some(([first, last]) => first <= day && day <= last)) return 'won';
  return losses.includes(day) ? 'lost' : undefined;
}
