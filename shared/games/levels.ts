// A level is one third of the entries that a game may draw, ranked by hardness, which is the misses that an entry
// costs. The catalogue has a histogram of hardness for each bucket, so a draw needs to load only the bucket that it
// picks.
import type { Bucket } from '../words/bucket';
import type { PlayableCount } from '../words/catalogue';
import { LEVELS, type Level } from '../words/level';
import type { Playable } from './rules';

/** Ranks are a range of one bucket's playable words, sorted from the easiest. `end` is exclusive. */
export interface Ranks {
  readonly start: number;
  readonly end: number;
}

/**
 * Returns each bucket's range of words at a level. A level that is empty in a tiny list falls back to the next harder
 * one.
 */
export function ranksAt(level: Level, buckets: readonly PlayableCount[]): Ranks[] {
  const index = LEVELS.indexOf(level);
  const total = buckets.reduce((sum, { words }) => sum + words, 0);
  const [starts, ends] = [index, index + 1].map((thirds) => easiestIn(buckets, Math.floor((thirds * total) / 3)));
  const ranks = buckets.map((_, bucket) => ({ start: starts[bucket], end: ends[bucket] }));
  return level === 'hard' || ranks.some(({ start, end }) => start < end) ? ranks : ranksAt(LEVELS[index + 1], buckets);
}

/** Counts how many of the `wanted` easiest words are in each bucket. */
function easiestIn(buckets: readonly PlayableCount[], wanted: number): number[] {
  const taken = buckets.map(() => 0);
  for (let misses = 0, left = wanted; left > 0; misses++) {
    buckets.forEach(({ words, byHardness = [words] }, bucket) => {
      const count = Math.min(left, byHardness[misses] ?? 0);
      taken[bucket] += count;
      left -= count;
    });
  }
  return taken;
}

/** Returns a histogram that counts the playable words that cost 0 misses, 1 miss, and so on. */
export function countByHardness(bucket: Bucket, playable: Playable): number[] {
  const { hardness } = bucket;
  const counts: number[] = [];
  for (let index = 0; index < playable.length; index++) {
    const misses = hardness[playable.at(index)];
    while (counts.length <= misses) counts.push(0);
    counts[misses]++;
  }
  return counts;
}

/** Returns the playable word at `rank`, counting from the easiest. Equally hard words keep the bucket's order. */
export function wordAtRank(bucket: Bucket, playable: Playable, rank: number): number {
  const { hardness } = bucket;
  const counts = countByHardness(bucket, playable);
  let [misses, equalsBefore] = [0, rank];
  while (equalsBefore >= counts[misses]) equalsBefore -= counts[misses++];
  let index = 0;
  while (hardness[playable.at(index)] !== misses || equalsBefore-- > 0) index++;
  return playable.at(index);
}
