import { accept } from '../outcome';
import { pickIndex } from '../random';
import type { Bucket } from '../words/bucket';
import { bucketOfOne } from '../words/build-bucket';
import { keepLargest } from './hangman/groups';
import { openGame, playHangman } from './hangman/play';
import { hangmanRules } from './hangman/rules';
import type { HangmanGame, Rules } from './types';

const DEFAULT_MISSES = 8;

let lastSecret: Bucket | undefined;

/** Moves mostly come game by game, so the last index is kept. */
function bucketOfSecret({ word = '', language }: HangmanGame): Bucket {
  if (lastSecret?.language !== language || lastSecret.text(0) !== word)
    lastSecret = bucketOfOne({ text: word }, language);
  return lastSecret;
}

/** Classic Hangman is Wicked with one word to choose from. */
export const classic: Rules<HangmanGame> = {
  ...hangmanRules,
  options: ['length', 'maxMisses'],
  drawsWord: true,

  start(bucket, { maxMisses = DEFAULT_MISSES, debug }, random) {
    const entry = bucket.entry(pickIndex(bucket.size, random));
    const game = openGame('classic', bucketOfOne(entry, bucket.language), maxMisses, debug);
    return accept({ ...game, word: entry.text, clue: entry.clue });
  },

  play(game, move, _bucket, random) {
    return playHangman(game, move, bucketOfSecret(game), keepLargest, random);
  },
};
