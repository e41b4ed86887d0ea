import type { Bucket } from '../../words/bucket';
import type { WordSet } from '../../words/word-set';

/** Counts, for each of the bucket's keys, the words that contain it. The count for `NOT_A_LETTER` is meaningless. */
export function countWordsPerKey(words: WordSet, { wordsWithKey }: Bucket): Int32Array {
  return new Int32Array(wordsWithKey.map((bits) => words.countWithin(bits)));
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
