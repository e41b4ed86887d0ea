// Wicked is deterministic, so a position has a par: the fewest misses with which perfect play wins. The search is
// iterative deepening on the number of misses, with a transposition table and a lower bound.
import type { Bucket } from '../../words/bucket';
import { bucketOfSome } from '../../words/build-bucket';
import type { WordSet } from '../../words/word-set';
import { keepLargest } from '../hangman/play';
import { Split } from '../hangman/split';

/** A search is bounded by keys tried and never by the clock, so that a slow machine gives the same result as a fast one. */
const MAX_WORK = 60_000;

export interface Par {
  readonly misses: number;
  /** The line's keys leave one word, and then spell the rest of it. They may include keys that are already shown. */
  readonly line: readonly string[];
}

interface Search {
  readonly bucket: Bucket;
  work: number;
  /** Each set of words that has been searched maps to the most misses that are known to be too few for it. */
  readonly tooFew: Map<string, number>;
}

/** Returns the par of a set of candidates, or undefined if finding it would take too much work. */
export function findPar(candidates: WordSet, wholeBucket: Bucket, work = MAX_WORK): Par | undefined {
  // In a bucket of their own, the candidates' sets are only a few blocks long.
  const bucket = bucketOfSome(candidates.toArray(), wholeBucket);
  const search = { bucket, work, tooFew: new Map() };
  for (let misses = 0; search.work > 0; misses++) {
    const line = lineWithin(misses, bucket.words, bucket.keys.slice(1), search);
    if (line) return { misses, line: [...new Set(line)] };
  }
  return undefined;
}

/** Returns keys that win with at most `misses` misses. Only `keys` can still tell the words apart. */
function lineWithin(misses: number, words: WordSet, keys: readonly string[], search: Search): string[] | undefined {
  const { bucket, tooFew } = search;
  if (words.size === 1) return bucket.keysIn(words.at(0));
  const fingerprint = words.fingerprint();
  if (search.work <= 0 || (tooFew.get(fingerprint) ?? -1) >= misses) return undefined;
  tooFew.set(fingerprint, misses);
  search.work -= keys.length;

  // A key that shows the same in every word changes nothing, now or later.
  const splits = keys
    .map((key) => new Split(bucket, words, key))
    .filter((split) => (split.miss ? split.miss.count < words.size : split.groups.length > 1))
    .sort((a, b) => (a.miss?.count ?? 0) - (b.miss?.count ?? 0));
  if (leastMisses(words.size, words.size - (splits[0].miss?.count ?? 0)) > misses) return undefined;

  const usefulKeys = splits.map(({ key }) => key);
  for (const split of splits) {
    const kept = keepLargest(split);
    const left = kept.tiles === 0 ? misses - 1 : misses;
    const rest = left >= 0 && lineWithin(left, split.wordsIn(kept), usefulKeys, search);
    if (rest) return [split.key, ...rest];
  }
  return undefined;
}

/** While no key is in more than half of the words, every guess misses, and rules out only the words that have it. */
function leastMisses(words: number, mostWithOneKey: number): number {
  return Math.max(0, Math.floor(words / mostWithOneKey) - 1);
}
