import type { ResultsAnswer } from '../../http';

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
