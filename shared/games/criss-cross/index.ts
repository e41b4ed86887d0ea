import { accept, refuse } from '../../outcome';
import { tidy } from '../../words/text';
import type { CommonFields, Rules } from '../rules';
import { reviewCrissCross } from './review';
import { type CrissCrossState, type Step, slicesOf, stepsOf } from './steps';
import { crissCrossWords, lengthsFor, PLAYABLE_WORD } from './words';

export interface CrissCrossFields extends CommonFields {
  readonly score: number;
  readonly steps: readonly Step[];
}

/**
 * In Criss-Cross, the player guesses one slice of the word at each step, for points. Only the last step wins or loses.
 */
export const crissCross = {
  options: ['length', 'level', 'difficulty'],
  drawsWord: true,
  movesNeedList: false,
  hasDaily: true,
  measure: 'score',

  answer: {
    name: 'CrissCrossGame',
    fields: ({ v, count, described }) => ({
      score: count,
      steps: described(
        'Positions count from 0, and both ends are included.',
        v.array(v.strictObject({ start: count, end: count, guess: v.optional(v.string()), points: v.optional(count) })),
      ),
    }),
  },

  lengthsFor,
  review: (game, bucket) => ({ moves: reviewCrissCross(game, bucket) }),
  result: (game) => scoreOf(stepsOf(game)),

  playable(bucket) {
    const words = crissCrossWords(bucket);
    return { length: words.length, at: (index) => words[index] };
  },

  start(bucket, _options, draw) {
    if (crissCrossWords(bucket).length === 0) {
      return refuse('invalid_secret', `Criss-Cross needs a word of ${PLAYABLE_WORD}.`);
    }
    const { text: word, ...about } = draw();
    return accept({ language: bucket.language, status: 'playing', guesses: [], word, ...about });
  },

  readGuess(game, text) {
    const [start, end] = slicesOf(game.word.length)[game.guesses.length];
    const letters = end - start + 1;
    const guess = tidy(text);
    if (guess.length === letters && /^[a-zA-Z]+$/.test(guess)) return accept(guess.toLowerCase());
    return refuse('invalid_guess', `This step takes ${letters} letters from a to z.`);
  },

  play(game, move) {
    if (move.kind === 'resign') return accept({ ...game, status: 'lost', resigned: true });
    if (move.kind !== 'guess') return refuse('no_hint', 'Criss-Cross has no hints. Make a guess.');
    const guesses = [...game.guesses, move.guess];
    if (guesses.length < slicesOf(game.word.length).length) return accept({ ...game, guesses });
    return accept({ ...game, guesses, status: move.guess === game.word ? 'won' : 'lost' });
  },

  view(game): CrissCrossFields {
    const steps = stepsOf(game);
    return { length: game.word.length, alphabet: 'abcdefghijklmnopqrstuvwxyz', score: scoreOf(steps), steps };
  },
} as const satisfies Rules<CrissCrossState, CrissCrossFields>;

function scoreOf(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + (step.points ?? 0), 0);
}
