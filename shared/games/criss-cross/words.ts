import { pick, type Random } from '../../random';
import type { Bucket } from '../../words/bucket';
import type { Difficulty } from '../types';
import { CRISS_CROSS_LENGTHS } from './slices';

export const PLAYABLE_WORD = '6 to 9 letters from a to z, none repeated';

export const LENGTHS_BY_DIFFICULTY: Readonly<Record<Difficulty, readonly number[]>> = {
  fixed: [8],
  arbitrary: [6, 7, 8],
};
const DISTINCT_LETTERS = /^(?:([a-z])(?!.*\1))+$/;
const playableByBucket = new WeakMap<Bucket, readonly number[]>();

export function isCrissCrossWord(text: string): boolean {
  return CRISS_CROSS_LENGTHS.includes(text.length) && DISTINCT_LETTERS.test(text);
}

/** The numbers of the bucket's words that Criss-Cross can play. */
export function crissCrossWords(bucket: Bucket): readonly number[] {
  if (!CRISS_CROSS_LENGTHS.includes(bucket.length)) return [];
  const known = playableByBucket.get(bucket);
  if (known) return known;
  const playable: number[] = [];
  for (let word = 0; word < bucket.size; word++) if (isCrissCrossWord(bucket.text(word))) playable.push(word);
  playableByBucket.set(bucket, playable);
  return playable;
}

/** A playable word for "FIXED" (8 letters) or "ARBITRARY" (6 to 8); undefined for any other choice, or if none fits. */
export function selectWordAtRandom(
  choice: string,
  words: readonly string[],
  random: Random = Math.random,
): string | undefined {
  if (choice !== 'FIXED' && choice !== 'ARBITRARY') return undefined;
  const lengths = LENGTHS_BY_DIFFICULTY[choice === 'FIXED' ? 'fixed' : 'arbitrary'];
  return pick(
    words.filter((word) => lengths.includes(word.length) && isCrissCrossWord(word)),
    random,
  );
}
