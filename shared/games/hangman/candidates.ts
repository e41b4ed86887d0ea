import { alphabetOf, NOT_A_LETTER } from '../../words/alphabet';
import { allBits, type Bitset, firstWhere, keepHolders, keepReveal, keepWhere, type Words } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import { zeros } from '../../words/numbers';
import { codesOf } from '../../words/text';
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
  // Then the places: any one word that shows the pattern has the reveals that all the others must have.
  const hits = keys.filter((key) => shownKeys.includes(key));
  const model = firstWhere(bits, showsPattern(shown, hits, bucket));
  if (model === undefined) throw new RangeError('This game was not started with this bucket.');
  for (const key of hits) keepReveal(bits, bucket.column(key), model);
  for (const guess of guesses) if (!isLetterGuess(guess)) keepWhere(bits, isSpeltBy(guess, bucket, false));
  return bits;
}

/** A blank excludes the keys that are shown elsewhere: `a__` does not fit "aha". */
function showsPattern(shown: readonly number[], hits: readonly string[], bucket: Bucket): (word: number) => boolean {
  const { cells, length, keys, keyNumbers } = bucket;
  return (word) => {
    const start = word * length;
    for (let position = 0; position < length; position++) {
      if (shown[position] !== BLANK_CODE && shown[position] !== cells[start + position]) return false;
    }
    return shown.every(
      (code, position) => code !== BLANK_CODE || !hits.includes(keys[keyNumbers[cells[start + position]]]),
    );
  };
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
