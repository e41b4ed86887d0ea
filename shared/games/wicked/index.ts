import { ADVERSARIAL_RULES, type HangmanRules } from '../hangman/variant';
import { proposeOpenings, withFreeKey } from './opening';
import { reviewWicked } from './review';

/** Wicked picks no word at the start. At each guess it keeps the largest group of candidate words. */
export const wicked = {
  ...ADVERSARIAL_RULES,
  hasDaily: true,
  proposeDailies: proposeOpenings,
  review: reviewWicked,

  /** Wicked is deterministic, so without a free key, a beginner's favourite letters would always find the same words. */
  start(bucket, options, draw) {
    const game = ADVERSARIAL_RULES.start(bucket, options);
    const hasFreeKey = options.level === 'easy' && options.length === undefined;
    return hasFreeKey ? withFreeKey(game, bucket.find(draw().text) as number, bucket) : game;
  },
} as const satisfies HangmanRules;
