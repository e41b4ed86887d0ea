import { DEFAULT_RULES } from './default-rules';
import { openGame, wordsOf } from './hangman/play';
import { reviewHangman } from './hangman/review';
import { HANGMAN_RULES, type HangmanRules } from './hangman/variant';

const DEFAULT_MISSES = 8;
/** Well-known words are short, and a short word costs more misses. */
const EASY_MISSES = 12;

/** Classic Hangman reuses Wicked's logic, with the secret word as the only candidate. */
export const classic = {
  ...HANGMAN_RULES,
  options: ['length', 'level', 'maxMisses'],

  start({ language }, { level, maxMisses = level === 'easy' ? EASY_MISSES : DEFAULT_MISSES, debug }, draw) {
    const { text: word, ...about } = draw();
    return { ...openGame(wordsOf({ word, language }), maxMisses, debug), word, ...about };
  },

  resign: DEFAULT_RULES.resign,
  view: (game, _bucket, maxGroups) => HANGMAN_RULES.view(game, game.debug && wordsOf(game), maxGroups),
  review: (game, bucket) => ({ moves: reviewHangman(game, bucket, false) }),
} as const satisfies HangmanRules;
