import * as v from 'valibot';
import { described, gameId, text } from '../fields';
import type { Routes } from '../route';

const turn = described(
  'the whole number that the game last gave as its turn',
  v.pipe(v.number(), v.integer(), v.minValue(0)),
);

const MOVE_PROBLEMS = ['game_not_found', 'stale_turn', 'game_over'] as const;

export const GUESS_ROUTES = {
  guess: {
    method: 'POST',
    path: '/games/{id}/guesses',
    summary: 'Guess a letter, the whole word or a slice (safe to retry)',
    input: v.strictObject({ id: gameId, turn, guess: text('text: a letter, a whole word or a Criss-Cross slice') }),
    example: { turn: 0, guess: 'e' },
    answers: { 200: 'Game' },
    problems: [...MOVE_PROBLEMS, 'invalid_guess', 'already_guessed'],
  },
  hint: {
    method: 'POST',
    path: '/games/{id}/hints',
    summary: 'Spend a chance on a letter that hits (safe to retry)',
    input: v.strictObject({ id: gameId, turn }),
    example: { turn: 0 },
    answers: { 200: 'Game' },
    problems: [...MOVE_PROBLEMS, 'no_hint'],
  },
  resign: {
    method: 'POST',
    path: '/games/{id}/resignation',
    summary: 'Give up and learn the word (safe to retry)',
    input: v.strictObject({ id: gameId, turn }),
    example: { turn: 0 },
    answers: { 200: 'Game' },
    problems: MOVE_PROBLEMS,
  },
} as const satisfies Routes;
