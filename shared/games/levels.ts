// A level is a third of the entries that a start may draw, ranked by how many misses they cost. The catalogue counts
// each bucket's words by those misses, so a draw can find the thirds without loading more than the bucket it lands in.
import type { Bucket } from '../words/bucket';
import type { PlayableCount } from '../words/catalogue';
import { LEVELS, type Level } from '../words/level';
import type { Playable } from './rules';

/** A range of one bucket's playable words, counted from the easiest. `end` is not included. */
export interface Ranks {
  readonly start: number;
  readonly end: number;
}

/** The part of each bucket that has the level. With fewer than three entries in all, an empty level is the next harder one. */
export function ranksAt(level: Level, buckets: readonly PlayableCount[]): Ranks[] {
  const index = LEVELS.indexOf(level);
  const total = buckets.reduce((sum, { words }) => sum + words, 0);
  const [starts, ends] = [index, index + 1].map((thirds) => easiestIn(buckets, Math.floor((thirds * total) / 3)));
  const ranks = buckets.map((_, bucket) => ({ start: starts[bucket], end: ends[bucket] }));
  return level === 'hard' || ranks.some(({ start, end }) => start < end) ? ranks : ranksAt(LEVELS[index + 1], buckets);
}

/** How many of the `wanted` easiest words are in each bucket. */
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

/** How many of the playable words cost 0 misses, 1 miss, and so on. */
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

/** The playable word that has `rank` easier ones before it. Equally hard words go in the bucket's order. */
export function wordAtRank(bucket: Bucket, playable: Playable, rank: number): number {
  const { hardness } = bucket;
  const counts = countByHardness(bucket, playable);
  let [misses, equalsBefore] = [0, rank];
  while (equalsBefore >= counts[misses]) equalsBefore -= counts[misses++];
  let index = 0;
  while (hardness[playable.at(index)] !== misses || equalsBefore-- > 0) index++;
  return playable.at(index);
}
