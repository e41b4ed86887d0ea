// A Hangman variant starts from one of these two sets of rules, and adds how it answers a guess.
import { accept } from '../../outcome';
import type { Level } from '../../words/level';
import { DEFAULT_RULES, usualLengths } from '../default-rules';
import type { CountsByLength, Rules } from '../rules';
import { type HangmanFields, hangmanFields } from './fields';
import { readGuess } from './guess';
import { keepLargest, movesAgainst, openGame } from './play';
import { reviewHangman } from './review';
import { chancesLeft, chancesSpent, type HangmanState, missedIn } from './state';
import { showsCandidates, viewHangman } from './view';

/** An adversarial variant has no word that could be easy or hard, so its level sets the chances and the length. */
const MISSES_BY_LEVEL: Readonly<Record<Level, number>> = { easy: 16, medium: 12, hard: 8 };

export type HangmanRules = Rules<HangmanState, HangmanFields>;

/** Returns the longest of the usual lengths, which hold a third of their words. Long words leave little room to dodge. */
function easyLengths(counts: CountsByLength): number[] {
  const usual = usualLengths(counts);
  const wordsFrom = (shortest: number): number =>
    usual.reduce((sum, length) => sum + (length >= shortest ? (counts.get(length) ?? 0) : 0), 0);
  return usual.filter((length) => wordsFrom(length + 1) < wordsFrom(0) / 3);
}

export const HANGMAN_RULES = {
  ...DEFAULT_RULES,
  ...movesAgainst(keepLargest),
  answer: { name: 'HangmanGame', fields: hangmanFields },
  result: chancesSpent,
  readGuess,
  view: viewHangman,
  tableFields: (game: HangmanState) => ({
    points: game.status === 'won' ? chancesLeft(game) : 0,
    hints: game.hints.length,
    missed: missedIn(game),
  }),
} as const;

/** An adversarial variant picks no word at the start. Each word stays a candidate until the opponent rules it out. */
export const ADVERSARIAL_RULES = {
  ...HANGMAN_RULES,
  options: ['length', 'level', 'maxMisses', 'debug'],
  drawsWord: false,
  movesNeedList: true,
  hasDaily: false,
  viewNeedsList: (game) => Boolean(game.debug) || showsCandidates(game),
  lengthsFor: (counts, options) =>
    options.level === 'easy' && options.length === undefined
      ? accept(easyLengths(counts))
      : DEFAULT_RULES.lengthsFor(counts, options),
  start: (bucket, { level = 'medium', maxMisses = MISSES_BY_LEVEL[level], debug }) =>
    openGame(bucket, maxMisses, debug),
  review: (game, bucket) => ({ moves: reviewHangman(game, bucket, true) }),
} as const satisfies HangmanRules;
