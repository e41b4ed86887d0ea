import { accept } from '../../outcome';
import { keepLargest } from '../hangman/play';
import { adversarialRules, type HangmanRules } from '../hangman/variant';
import { proposeOpenings, withFreeKey } from './opening';
import { reviewWicked } from './review';

const rules = adversarialRules(keepLargest);

/** Wicked picks no word at the start. At each guess it keeps the largest group of candidate words. */
export const wicked = {
  ...rules,
  hasDaily: true,
  proposeDailies: proposeOpenings,
  review: reviewWicked,

  /** Wicked is deterministic, so without a free key, a beginner's favourite letters would always find the same words. */
  start(bucket, options, draw) {
    const started = rules.start(bucket, options);
    if (!started.ok || options.level !== 'easy' || options.length !== undefined) return started;
    return accept(withFreeKey(started.value, bucket.find(draw().text) as number, bucket));
  },
} as const satisfies HangmanRules;
