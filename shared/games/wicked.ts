import { keepLargest } from './hangman/play';
import { type AdversarialRules, adversarialRules } from './hangman/variant';

/** Never picks a word: each guess keeps the largest group. */
export const wicked: AdversarialRules = adversarialRules(keepLargest);
