import { keepLargest } from '../hangman/play';
import { adversarialRules, type HangmanRules } from '../hangman/variant';
import { proposeOpening } from './opening';

/** Wicked picks no word at the start. At each guess it keeps the largest group of candidate words. */
export const wicked = {
  ...adversarialRules(keepLargest),
  hasDaily: true,
  // A list has far fewer good positions than words.
  daysBetweenDailies: 190,
  proposeDaily: proposeOpening,
} as const satisfies HangmanRules;
