import { alphabetOf } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { WordSet } from '../../words/word-set';
import { spellingOf, waysToType } from './guess';

/** Removes the words that a whole-word guess matches. There can be several: "peche" matches "pêche" and "péché". */
export function notSpeltBy(guess: string, words: WordSet, bucket: Bucket): WordSet {
  const spelling = spellingOf(guess, alphabetOf(bucket.language));
  if (bucket.isPlain) {
    const word = bucket.find(spelling);
    return word === undefined ? words : words.without(WordSet.of([word]));
  }
  const tilesRead = tilesToRuleOut(spelling, bucket);
  // The bucket is sorted, so one mismatch rules out all the words with the same prefix.
  const spelt: number[] = [];
  for (let word = 0; word < bucket.size; ) {
    const tiles = tilesRead(word);
    if (tiles === undefined) spelt.push(word++);
    else word = bucket.nextUnlike(word, tiles);
  }
  return words.without(WordSet.of(spelt));
}

/** Returns a function that counts how many of a word's tiles rule the guess out, or gives undefined for a match. */
function tilesToRuleOut(spelling: string, bucket: Bucket): (word: number) => number | undefined {
  const { cells, length, keys, keyNumbers } = bucket;
  const alphabet = alphabetOf(bucket.language);
  // Words share their keys, so `stepFrom` is memoized for each key at each position in the spelling.
  const steps: number[] = new Array((spelling.length + 1) * keys.length);

  /** Returns the position in the spelling after a tile is matched, or -1 if the tile does not match. */
  function stepFrom(read: number, code: number): number {
    const typed = waysToType(String.fromCodePoint(code), alphabet).find((way) => spelling.startsWith(way, read));
    return typed === undefined ? -1 : read + typed.length;
  }

  return (word) => {
    let read = 0;
    for (let position = 0; position < length; position++) {
      const code = cells[word * length + position];
      const step = read * keys.length + keyNumbers[code];
      steps[step] ??= stepFrom(read, code);
      read = steps[step];
      if (read < 0) return position + 1;
    }
    return read === spelling.length ? undefined : length;
  };
}
