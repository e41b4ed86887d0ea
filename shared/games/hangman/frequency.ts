import type { Bucket } from '../../words/bucket';
import type { WordSet } from '../../words/word-set';

/** For each of the bucket's keys, how many of the words hold it. The count for `NOT_A_LETTER` means nothing. */
export function countWordsPerKey(words: WordSet, bucket: Bucket): Int32Array {
  // By bits or word by word, whichever takes fewer steps.
  const { length, keys, wordsWithKey } = bucket;
  if (words.blockCount * keys.length > words.size * length) return countWordsPerKeyAmong(words.toArray(), bucket);
  return new Int32Array(wordsWithKey.map((bits) => words.countWithin(bits)));
}

/** The same for a list of words. A search can pass the same `counts` each time, to be written over. */
export function countWordsPerKeyAmong(
  words: readonly number[],
  bucket: Bucket,
  counts: Int32Array = new Int32Array(bucket.keys.length),
): Int32Array {
  const { width, rows } = bucket.keyRows;
  counts.fill(0);
  for (let index = 0; index < words.length; index++) {
    for (let slot = words[index] * width, end = slot + width; slot < end; slot++) counts[rows[slot]]++;
  }
  return counts;
}

/** For each of the bucket's keys, whether it has been guessed. */
export function guessedKeys(guesses: readonly string[], { keys }: Bucket): boolean[] {
  return keys.map((key) => guesses.includes(key));
}

/** The number of the unguessed key with the most holders; among equals, the first in the alphabet. */
export function commonestKey(counts: Int32Array, guessed: readonly boolean[]): number {
  let best = 0;
  for (let keyNumber = 1, maxCount = 0; keyNumber < counts.length; keyNumber++) {
    if (counts[keyNumber] <= maxCount || guessed[keyNumber]) continue;
    best = keyNumber;
    maxCount = counts[keyNumber];
  }
  return best;
}
