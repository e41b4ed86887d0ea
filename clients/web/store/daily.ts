import type { GameAnswer, ResultsAnswer } from '../../http';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** Format 1 counted one streak in the browser. Such a streak is still counted there until it breaks. */
export interface OldStreak {
  readonly lastWon: string;
  readonly days: number;
}

/** How many players won with one number of misses, or one score. */
export interface Tally {
  readonly value: number;
  readonly count: number;
}

export interface Standing {
  readonly played: number;
  readonly lost: number;
  /** The best result comes first. */
  readonly tallies: readonly Tally[];
  /** How many of the others did worse. */
  readonly beaten: number;
}

/** Gives the date as YYYY-MM-DD in the device's own time zone. */
export function localDateAt(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Counts the minutes until midnight in the device's own time zone, whose day may not have 24 hours. */
export function minutesLeftToday(time: number): number {
  return Math.ceil((new Date(time).setHours(24, 0, 0, 0) - time) / MINUTE_MS);
}

function daysSince({ lastWon }: OldStreak, date: string): number {
  return (Date.parse(date) - Date.parse(lastWon)) / DAY_MS;
}

export function extendedStreak(streak: OldStreak | undefined, { daily, status }: GameAnswer): OldStreak | undefined {
  const carriesOn = streak && daily && status === 'won' && daysSince(streak, daily) === 1;
  return carriesOn ? { lastWon: daily, days: streak.days + 1 } : streak;
}

export function oldStreakOn(date: string, streak: OldStreak | undefined): number {
  return streak && daysSince(streak, date) <= 1 ? streak.days : 0;
}

/** Ranks the player among everyone. `own` is their misses or score, and undefined if they lost. */
export function standingOf(results: ResultsAnswer, own: number | undefined): Standing {
  const counts: Record<string, number> = { ...(results.misses ?? results.scores) };
  let lost = results.played - results.won;
  // Results can be a few seconds old, so they may not include this game yet.
  if (own === undefined) lost ||= 1;
  else counts[own] ||= 1;
  const worse = results.misses ? 1 : -1;
  const tallies = Object.entries(counts)
    .map(([value, count]) => ({ value: Number(value), count }))
    .sort((one, other) => worse * (one.value - other.value));
  const lostAnd = (some: readonly Tally[]): number => some.reduce((sum, { count }) => sum + count, lost);
  const beaten = own === undefined ? 0 : lostAnd(tallies.filter(({ value }) => worse * (value - own) > 0));
  return { played: lostAnd(tallies), lost, tallies, beaten };
}
