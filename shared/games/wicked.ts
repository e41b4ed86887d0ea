import { keepLargest } from './hangman/play';
import { type AdversarialRules, adversarialRules } from './hangman/variant';

/** Wicked picks no word at the start. At each guess it keeps the largest group of candidate words. */
export const wicked: AdversarialRules = adversarialRules(keepLargest);
