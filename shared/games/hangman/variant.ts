// All Hangman variants share these rules. A variant's own file adds only how it answers a guess.
import { accept, refuse } from '../../outcome';
import { noWordOfLength } from '../../words/catalogue';
import type { Level } from '../../words/level';
import type { CountsByLength, Rules } from '../rules';
import { readGuess } from './guess';
import { type Opponent, openGame, playHangman } from './play';
import { reviewHangman } from './review';
import { chancesSpent, type HangmanState } from './state';
import { HANGMAN_ANSWER, type HangmanFields, viewHangman } from './view';

const DEFAULT_LENGTHS = { shortest: 4, longest: 12 };
/** A list with fewer words than this is taken to be a themed list, so entries of every length are drawn from it. */
const LARGE_LIST = 1000;
/** An adversarial variant has no word that could be easy or hard, so its level sets the chances and the length. */
const MISSES_BY_LEVEL: Readonly<Record<Level, number>> = { easy: 16, medium: 12, hard: 8 };

export type HangmanRules = Rules<HangmanState, HangmanFields>;

/** Returns the word lengths to draw from when the player does not ask for a length. */
function defaultLengths(counts: CountsByLength): number[] {
  const usual = [...counts].filter(
    ([length]) => length >= DEFAULT_LENGTHS.shortest && length <= DEFAULT_LENGTHS.longest,
  );
  const isLarge = usual.reduce((sum, [, words]) => sum + words, 0) >= LARGE_LIST;
  return isLarge ? usual.map(([length]) => length) : [...counts.keys()];
}

/** Returns the longest of the usual lengths, which hold a third of their words. Long words leave little room to dodge. */
function easyLengths(counts: CountsByLength): number[] {
  const usual = defaultLengths(counts);
  const wordsFrom = (shortest: number): number =>
    usual.reduce((sum, length) => sum + (length >= shortest ? (counts.get(length) ?? 0) : 0), 0);
  return usual.filter((length) => wordsFrom(length + 1) < wordsFrom(0) / 3);
}

export const hangmanRules = {
  measure: 'misses',
  answer: HANGMAN_ANSWER,
  result: chancesSpent,
  readGuess,
  view: viewHangman,
  playable: ({ size }) => ({ length: size, at: (index) => index }),
  dailyLengths: defaultLengths,

  lengthsFor(counts, { length }) {
    if (length === undefined) return accept(defaultLengths(counts));
    return counts.has(length) ? accept([length]) : refuse('no_word_of_length', noWordOfLength(length, counts.keys()));
  },
} as const satisfies Partial<HangmanRules>;

const withoutWord = {
  ...hangmanRules,
  options: ['length', 'level', 'maxMisses', 'debug'],
  drawsWord: false,
  movesNeedList: true,
  hasDaily: false,
  lengthsFor: (counts, options) =>
    options.level === 'easy' && options.length === undefined
      ? accept(easyLengths(counts))
      : hangmanRules.lengthsFor(counts, options),
  start: (bucket, { level = 'medium', maxMisses = MISSES_BY_LEVEL[level], debug }) =>
    accept(openGame(bucket, maxMisses, debug)),
  review: (game, bucket) => ({ moves: reviewHangman(game, bucket, true) }),
} as const satisfies Omit<HangmanRules, 'play'>;

export type AdversarialRules = typeof withoutWord & Pick<HangmanRules, 'play'>;

/**
 * Creates a Hangman variant that picks no word at the start. Each word stays a candidate until the opponent rules it
 * out.
 */
export function adversarialRules(opponent: Opponent): AdversarialRules {
  return {
    ...withoutWord,
    play(game, move, bucket, random) {
      if (!bucket) throw new TypeError('A move in this mode needs the bucket that the game started with.');
      return playHangman(game, move, bucket, opponent, random);
    },
  };
}
