import { accept } from '../outcome';
import type { Bucket } from '../words/bucket';
import { bucketOfOne } from '../words/build-bucket';
import { keepLargest, openGame, playHangman } from './hangman/play';
import { reviewHangman } from './hangman/review';
import { type HangmanRules, hangmanRules } from './hangman/variant';
import type { CommonState } from './rules';

const DEFAULT_MISSES = 8;
/** Well-known words are short, and a short word costs more misses. */
const EASY_MISSES = 12;

function bucketOfSecret({ word = '', language }: Pick<CommonState, 'word' | 'language'>): Bucket {
  return bucketOfOne({ text: word }, language);
}

/** Classic Hangman reuses Wicked's logic, with the secret word as the only candidate. */
export const classic = {
  ...hangmanRules,
  options: ['length', 'level', 'maxMisses'],
  drawsWord: true,
  movesNeedList: false,
  hasDaily: true,

  start({ language }, { level, maxMisses = level === 'easy' ? EASY_MISSES : DEFAULT_MISSES, debug }, draw) {
    const { text: word, ...about } = draw();
    return accept({ ...openGame(bucketOfSecret({ word, language }), maxMisses, debug), word, ...about });
  },

  play: (game, move, _bucket, random) => playHangman(game, move, bucketOfSecret(game), keepLargest, random),
  view: (game, _bucket, maxGroups) => hangmanRules.view(game, game.debug && bucketOfSecret(game), maxGroups),
  review: (game, bucket) => ({ moves: reviewHangman(game, bucket, false) }),
} as const satisfies HangmanRules;
