import { NOT_A_LETTER } from '../../words/alphabet';
import { type Bucket, WrongBucketError } from '../../words/bucket';
import { BLANK_CODE } from '../../words/entry';
import { wordsWithSameReveal } from '../../words/reveals';
import { codesOf } from '../../words/text';
import { type Bitset, WordSet } from '../../words/word-set';
import { type HangmanState, isLetterGuess, playedIn } from './state';
import { notSpeltBy } from './whole-word';

/** The pattern and the guesses are all that the player knows about the word. */
export type Answers = Pick<HangmanState, 'pattern' | 'guesses' | 'opening'>;

/**
 * Returns the words that are consistent with the pattern and the guesses, taking every whole-word guess as wrong. The
 * candidates are recomputed for each move, so they are never stored.
 */
export function candidatesOf(answers: Answers, bucket: Bucket): WordSet {
  const guesses = playedIn(answers);
  const { keys, keyNumbers, wordsWithKey } = bucket;
  const tiles = codesOf(answers.pattern);
  const hits: number[] = [];
  const misses: number[] = [];
  for (const played of bucket.hasNonLetters ? [NOT_A_LETTER, ...guesses] : guesses) {
    const keyNumber = keys.indexOf(played);
    if (tiles.some((code) => code !== BLANK_CODE && keyNumbers[code] === keyNumber)) hits.push(keyNumber);
    else if (keyNumber >= 0) misses.push(keyNumber);
  }

  // Bitsets cheaply keep the words with every hit and no miss, so only those need their positions checked.
  const bitsOf = (keyNumber: number): Bitset => wordsWithKey[keyNumber];
  let words =
    hits.length + misses.length > 0 ? WordSet.where(bucket.size, hits.map(bitsOf), misses.map(bitsOf)) : bucket.words;
  if (tiles.some((code) => code !== BLANK_CODE)) words = matchingPattern(tiles, hits, words, bucket);
  for (const guess of guesses) if (!isLetterGuess(guess)) words = notSpeltBy(guess, words, bucket);
  if (words.size === 0) throw new WrongBucketError('This game was not started with this bucket.');
  return words;
}

/** Returns the words that match the pattern. A blank cannot hide a revealed key, so `a__` does not match "aha". */
function matchingPattern(tiles: readonly number[], hits: readonly number[], words: WordSet, bucket: Bucket): WordSet {
  const { cells, length, keyNumbers } = bucket;
  const isHit = new Uint8Array(bucket.keys.length);
  for (const keyNumber of hits) isHit[keyNumber] = 1;

  function fits(word: number): boolean {
    for (let position = 0; position < length; position++) {
      const code = cells[word * length + position];
      if (tiles[position] === BLANK_CODE ? isHit[keyNumbers[code]] : tiles[position] !== code) return false;
    }
    return true;
  }

  // With an index, one matching word is enough, because each hit reveals the same tiles in every other match.
  const model = bucket.canIndex ? words.find(fits) : undefined;
  if (model === undefined) return words.filter(fits);
  return hits.reduce((left, keyNumber) => wordsWithSameReveal(model, left, bucket, keyNumber), words);
}
