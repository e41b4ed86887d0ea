import type { Words } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';

/** For each of the bucket's keys, how many of the words hold it. */
export function countHolders(words: Words, bucket: Bucket): number[] {
  const { cells, length, keyNumbers } = bucket;
  const counts = bucket.keys.map(() => 0);
  const lastCounted = bucket.keys.map(() => -1);
  for (let index = 0; index < words.length; index++) {
    const start = words[index] * length;
    for (let cell = start; cell < start + length; cell++) {
      const keyNumber = keyNumbers[cells[cell]];
      counts[keyNumber] += lastCounted[keyNumber] === index ? 0 : 1;
      lastCounted[keyNumber] = index;
    }
  }
  return counts;
}

/** The unguessed key in the most words; among equals, the first in the alphabet. */
export function commonestKey(words: Words, bucket: Bucket, guesses: readonly string[]): string {
  const counts = countHolders(words, bucket);
  let best = 0;
  counts[best] = 0;
  for (let keyNumber = 1; keyNumber < counts.length; keyNumber++) {
    if (counts[keyNumber] > counts[best] && !guesses.includes(bucket.keys[keyNumber])) best = keyNumber;
  }
  return bucket.keys[best];
}
