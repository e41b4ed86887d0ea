import { alphabetOf, NOT_A_LETTER } from '../../words/alphabet';
import { allBits, type Bitset, keepHolders, keepReveal, keepWhere, type Words } from '../../words/bitset';
import { type Bucket, codesOf } from '../../words/bucket';
import { MISS } from '../../words/column';
import { BLANK } from '../../words/entry';
import { zeros } from '../../words/numbers';
import type { HangmanGame } from '../types';
import { isLetterGuess } from './guess';

const BLANK_CODE = BLANK.charCodeAt(0);

/** The words that agree with every answer so far. They are never stored: they follow from the game. */
export function candidatesOf({ pattern, guesses }: Pick<HangmanGame, 'pattern' | 'guesses'>, bucket: Bucket): Bitset {
  const shown = codesOf(pattern);
  const bits = allBits(bucket.size);
  const keys = guesses.filter(isLetterGuess);
  if (bucket.hasNonLetters) keys.push(NOT_A_LETTER);
  const shownKeys = shown.map((code) => (code === BLANK_CODE ? BLANK : bucket.keys[bucket.keyNumbers[code]]));

  // First the cheap test, 32 words at a time: each key is in the word or it is not.
  for (const key of keys) keepHolders(bits, bucket.column(key), shownKeys.includes(key));
  for (const key of keys) {
    if (shownKeys.includes(key)) keepReveal(bits, bucket.column(key), revealIn(shown, key, bucket));
  }
  for (const guess of guesses) if (!isLetterGuess(guess)) keepWhere(bits, isSpeltBy(guess, bucket, false));
  return bits;
}

/** The reveal of `key` that a pattern or a whole word shows. */
export function revealIn(shown: readonly number[], key: string, bucket: Bucket): number {
  const { cells, length, keyNumbers } = bucket;
  const keyNumber = bucket.keys.indexOf(key);
  const first = shown.findIndex((code) => code !== BLANK_CODE && keyNumbers[code] === keyNumber);
  if (first < 0) return MISS;
  const { samples } = bucket.column(key);
  search: for (let reveal = 1; reveal < samples.length; reveal++) {
    const start = samples[reveal] * length;
    if (cells[start + first] !== shown[first]) continue;
    for (let position = 0; position < length; position++) {
      const code = shown[position];
      const cell = cells[start + position];
      if (code === cell) continue;
      if (keyNumbers[cell] === keyNumber || (code !== BLANK_CODE && keyNumbers[code] === keyNumber)) continue search;
    }
    return reveal;
  }
  throw new RangeError('This game was not started with this bucket.');
}

export function withReveal(words: Words, bucket: Bucket, key: string, reveal: number): Words {
  const { reveals } = bucket.column(key);
  const kept = zeros(words.length);
  let count = 0;
  for (let index = 0; index < words.length; index++) {
    if (reveals[words[index]] === reveal) kept[count++] = words[index];
  }
  return kept.subarray(0, count);
}

/** A test for the words that a whole-word guess spells or, with `wanted` false, does not. */
export function isSpeltBy(guess: string, bucket: Bucket, wanted: boolean): (word: number) => boolean {
  const { cells, length, keyNumbers } = bucket;
  const alphabet = alphabetOf(bucket.language);
  const guessed = [...guess].map((character) => bucket.keys.indexOf(alphabet.keyOf(character) as string));
  return (word) => {
    for (let position = 0; position < length; position++) {
      if (keyNumbers[cells[word * length + position]] !== guessed[position]) return !wanted;
    }
    return wanted;
  };
}
