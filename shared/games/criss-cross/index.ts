import { accept, refuse } from '../../outcome';
import { pick } from '../../random';
import { tidy } from '../../words/text';
import type { CrissCrossGame, Rules } from '../types';
import { chooseLength } from './length';
import { reviewCrissCross } from './review';
import { stepsOf } from './scoring';
import { slicesOf } from './slices';
import { crissCrossWords, PLAYABLE_WORD } from './words';

/** One slice of the word is guessed at each step, for points. The last step alone wins or loses. */
export const crissCross: Rules<CrissCrossGame> = {
  options: ['length', 'difficulty'],
  drawsWord: true,
  chooseLength,
  review: reviewCrissCross,

  start(bucket, _options, random) {
    const playable = crissCrossWords(bucket);
    if (playable.length === 0) return refuse('invalid_secret', `Criss-Cross needs a word of ${PLAYABLE_WORD}.`);
    const { text, clue } = bucket.entry(pick(playable, random));
    return accept({ mode: 'criss-cross', language: bucket.language, status: 'playing', guesses: [], word: text, clue });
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

  view(game) {
    const steps = stepsOf(game);
    const score = steps.reduce((sum, step) => sum + (step.points ?? 0), 0);
    return { mode: game.mode, length: game.word.length, alphabet: 'abcdefghijklmnopqrstuvwxyz', score, steps };
  },
};
