import type { Review } from '../games/types';
import type { ProblemCode } from './problems';
import type { RouteName } from './routes';
import type { GameAnswer } from './types';

/** What OpenAPI says of a route. Schemas go by their names in `openapi.ts`. */
export interface Operation {
  readonly summary: string;
  readonly request?: { readonly schema: string; readonly example: unknown; readonly optional?: true };
  readonly status: 200 | 201;
  readonly answer: { readonly schema?: string; readonly example?: unknown; readonly type?: string };
  readonly problems: readonly ProblemCode[];
}

const STARTED: GameAnswer = {
  id: 'kD3vQn0yR8mJx2TfWb7LcA',
  mode: 'wicked',
  list: 'en',
  language: 'en',
  alphabet: 'abcdefghijklmnopqrstuvwxyz',
  length: 5,
  status: 'playing',
  turn: 0,
  expiresAt: '2027-02-02T10:00:00Z',
  pattern: '_____',
  guesses: [],
  missed: [],
  hints: [],
  maxMisses: 12,
  chancesLeft: 12,
};
const GUESSED: GameAnswer = { ...STARTED, turn: 1, guesses: ['e'], missed: ['e'], chancesLeft: 11 };
const HINTED: GameAnswer = { ...STARTED, turn: 1, pattern: '____s', guesses: ['s'], hints: ['s'], chancesLeft: 11 };
const RESIGNED: GameAnswer = { ...STARTED, turn: 1, status: 'lost', word: 'fjord' };
const REVIEW: Review = {
  mode: 'wicked',
  status: 'lost',
  word: 'fjord',
  moves: [{ guess: 'e', hit: false, wordsBefore: 3000, wordsAfter: 1500, bestGuess: 's', dropped: ['apple'] }],
};
const LISTS = {
  lists: [
    { name: 'en', language: 'en', alphabet: STARTED.alphabet, lengths: { 8: 6000 }, crissCrossLengths: { 8: 1000 } },
  ],
};

const BODY_PROBLEMS = ['invalid_request', 'too_large', 'unavailable'] as const;
const MOVE_PROBLEMS = [...BODY_PROBLEMS, 'game_not_found', 'stale_turn', 'game_over'] as const;

export const OPERATIONS: Readonly<Record<RouteName, Operation>> = {
  startGame: {
    summary: 'Start a game, a daily puzzle or a challenge',
    request: { schema: 'StartRequest', example: { mode: 'wicked', length: 5 }, optional: true },
    status: 201,
    answer: { schema: 'Game', example: STARTED },
    problems: [...BODY_PROBLEMS, 'challenge_not_found', 'unknown_list', 'no_word_of_length', 'date_out_of_range'],
  },
  listLists: {
    summary: 'List the word lists',
    status: 200,
    answer: { schema: 'Lists', example: LISTS },
    problems: ['unavailable'],
  },
  createChallenge: {
    summary: 'Set a secret for others to guess',
    request: { schema: 'ChallengeRequest', example: { secret: 'sea otter', clue: 'It floats on its back' } },
    status: 201,
    answer: {
      schema: 'Challenge',
      example: { challenge: 'Zp4uH1sNQe6gYo9aVr2MdQ', expiresAt: '2028-01-03T10:00:00Z' },
    },
    problems: [...BODY_PROBLEMS, 'invalid_secret'],
  },
  guess: {
    summary: 'Guess a letter, the whole word or a slice (safe to retry)',
    request: { schema: 'GuessRequest', example: { turn: 0, guess: 'e' } },
    status: 200,
    answer: { schema: 'Game', example: GUESSED },
    problems: [...MOVE_PROBLEMS, 'invalid_guess', 'already_guessed'],
  },
  hint: {
    summary: 'Spend a chance on a letter that hits (safe to retry)',
    request: { schema: 'TurnRequest', example: { turn: 0 } },
    status: 200,
    answer: { schema: 'Game', example: HINTED },
    problems: [...MOVE_PROBLEMS, 'no_hint'],
  },
  resign: {
    summary: 'Give up and learn the word (safe to retry)',
    request: { schema: 'TurnRequest', example: { turn: 0 } },
    status: 200,
    answer: { schema: 'Game', example: RESIGNED },
    problems: MOVE_PROBLEMS,
  },
  getGame: {
    summary: 'Read a game',
    status: 200,
    answer: { schema: 'Game', example: GUESSED },
    problems: ['game_not_found', 'unavailable'],
  },
  getReview: {
    summary: 'Review a finished game, move by move',
    status: 200,
    answer: { schema: 'Review', example: REVIEW },
    problems: ['game_not_found', 'game_not_over', 'unavailable'],
  },
  getPage: { summary: 'The page to play on', status: 200, answer: { type: 'text/html' }, problems: [] },
  getOpenApi: { summary: 'This document', status: 200, answer: {}, problems: [] },
};
