import type { Bucket } from '../../words/bucket';
import { findKeyRows } from '../../words/tables';
import type { WordSet } from '../../words/word-set';

/** Counts, for each of the bucket's keys, the words that contain it. The count for `NOT_A_LETTER` is meaningless. */
export function countWordsPerKey(words: WordSet, bucket: Bucket): Int32Array {
  // The count uses bitsets or reads each word, whichever takes fewer steps.
  const { length, keys, wordsWithKey } = bucket;
  if (words.blockCount * keys.length > words.size * length) return countWordsPerKeyAmong(words.toArray(), bucket);
  return new Int32Array(wordsWithKey.map((bits) => words.countWithin(bits)));
}

/** Counts, for each key, the words in an array that contain it. A search can reuse `counts` to avoid allocations. */
export function countWordsPerKeyAmong(
  words: readonly number[],
  bucket: Bucket,
  counts: Int32Array = new Int32Array(bucket.keys.length),
): Int32Array {
  const { width, rows } = bucket.memoized(findKeyRows);
  counts.fill(0);
  for (let index = 0; index < words.length; index++) {
    for (let slot = words[index] * width, end = slot + width; slot < end; slot++) counts[rows[slot]]++;
  }
  return counts;
}

/** Returns a flag for each of the bucket's keys, which is true if the key has been guessed. */
export function guessedKeys(guesses: readonly string[], { keys }: Bucket): boolean[] {
  return keys.map((key) => guesses.includes(key));
}

/** Returns the number of the unguessed key that the most words contain. Ties go to the first in the alphabet. */
export function commonestKey(counts: Int32Array, guessed: readonly boolean[]): number {
  let best = 0;
  for (let keyNumber = 1, maxCount = 0; keyNumber < counts.length; keyNumber++) {
    if (counts[keyNumber] <= maxCount || guessed[keyNumber]) continue;
    best = keyNumber;
    maxCount = counts[keyNumber];
  }
  return best;
}
