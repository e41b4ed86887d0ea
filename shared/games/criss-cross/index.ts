import { accept, refuse } from '../../outcome';
import { tidy } from '../../words/text';
import { DEFAULT_RULES } from '../default-rules';
import type { Rules, StateWithWord } from '../rules';
import { reviewCrissCross } from './review';
import { type CrissCrossFields, crissCrossFields, type Step, slicesOf, stepsOf } from './steps';
import { crissCrossWords, lengthsFor, PLAYABLE_WORD } from './words';

/** The player guesses one slice of the word at each step, for points. Only the last step wins or loses. */
export const crissCross = {
  ...DEFAULT_RULES,
  options: ['length', 'level', 'difficulty'],
  measure: 'score',
  result: (game) => scoreOf(stepsOf(game)),
  playable: (bucket) => bucket.memoized(crissCrossWords),
  whyUnplayable: `Criss-Cross needs a word of ${PLAYABLE_WORD}.`,
  lengthsFor,
  review: (game, bucket) => ({ moves: reviewCrissCross(game, bucket) }),
  answer: { name: 'CrissCrossGame', fields: crissCrossFields },

  readGuess(game, text) {
    const [start, end] = slicesOf(game.word.length)[game.guesses.length];
    const letters = end - start + 1;
    const guess = tidy(text);
    if (guess.length === letters && /^[a-zA-Z]+$/.test(guess)) return accept(guess.toLowerCase());
    return refuse('invalid_guess', `This step takes ${letters} letters from a to z.`);
  },

  guess(game, guess) {
    const guesses = [...game.guesses, guess];
    if (guesses.length < slicesOf(game.word.length).length) return accept({ ...game, guesses });
    return accept({ ...game, guesses, status: guess === game.word ? 'won' : 'lost' });
  },

  view(game): CrissCrossFields & { alphabet: string } {
    const steps = stepsOf(game);
    return { alphabet: 'abcdefghijklmnopqrstuvwxyz', score: scoreOf(steps), steps };
  },
} as const satisfies Rules<StateWithWord, CrissCrossFields>;

function scoreOf(steps: readonly Step[]): number {
  return steps.reduce((sum, step) => sum + (step.points ?? 0), 0);
}
