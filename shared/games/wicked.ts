import { keepLargest } from './hangman/groups';
import { dodgingRules } from './hangman/rules';
import type { HangmanGame, Rules } from './types';

/** Never picks a word: each guess keeps the largest group. */
export const wicked: Rules<HangmanGame> = dodgingRules('wicked', keepLargest);
