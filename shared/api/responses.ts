// These describe answers, for OpenAPI and for tests. No Lambda loads them.
import * as v from 'valibot';
import { MODES } from '../games/registry';
import type { Review } from '../games/types';
import { described } from './described';
import { PROBLEMS, type ProblemCode } from './problems';
import type { ChallengeAnswer, CrissCrossAnswer, HangmanAnswer, ListsAnswer, Problem } from './types';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());
const timestamp = v.pipe(v.string(), v.isoTimestamp());
const status = v.picklist(['playing', 'won', 'lost']);

const common = {
  id: described('The only key to the game: keep it as private as the game.', v.string()),
  list: v.optional(described('Absent from a challenge.', v.string())),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  language: v.string(),
  alphabet: described('One character for each key of a keyboard.', v.string()),
  length: count,
  status,
  turn: described('The number of accepted moves. Send it with the next move.', count),
  expiresAt: timestamp,
  clue: v.optional(v.string()),
  word: v.optional(described('Only once the game is over.', v.string())),
};

export const hangmanGame = v.strictObject({
  ...common,
  mode: v.picklist(['classic', 'wicked', 'nemesis']),
  pattern: described('"_" stands for a letter that is not shown yet.', v.string()),
  guesses: texts,
  missed: texts,
  hints: described('The guesses that hints played.', texts),
  maxMisses: count,
  chancesLeft: count,
  debug: v.optional(
    v.strictObject({
      wordsLeft: count,
      groups: v.array(v.strictObject({ pattern: v.string(), count })),
      groupsLeftOut: v.optional(count),
    }),
  ),
}) satisfies v.GenericSchema<unknown, HangmanAnswer>;

export const crissCrossGame = v.strictObject({
  ...common,
  mode: v.literal('criss-cross'),
  score: count,
  steps: described(
    'Positions count from 0, and both ends are included.',
    v.array(v.strictObject({ start: count, end: count, guess: v.optional(v.string()), points: v.optional(count) })),
  ),
}) satisfies v.GenericSchema<unknown, CrissCrossAnswer>;

export const game = v.variant('mode', [hangmanGame, crissCrossGame]);

export const lists = v.strictObject({
  lists: v.array(
    v.strictObject({
      name: v.string(),
      language: v.string(),
      alphabet: v.string(),
      lengths: v.record(v.string(), count),
      crissCrossLengths: v.record(v.string(), count),
    }),
  ),
}) satisfies v.GenericSchema<unknown, ListsAnswer>;

export const challenge = v.strictObject({
  challenge: v.string(),
  expiresAt: timestamp,
}) satisfies v.GenericSchema<unknown, ChallengeAnswer>;

export const review = v.strictObject({
  mode: v.picklist(MODES),
  status,
  word: v.string(),
  moves: v.array(
    v.strictObject({
      guess: v.string(),
      hit: v.optional(v.boolean()),
      hint: v.optional(v.literal(true)),
      points: v.optional(count),
      wordsBefore: v.optional(described('Absent, with the next two, if no list holds the word.', count)),
      wordsAfter: v.optional(count),
      bestGuess: v.optional(v.string()),
      dropped: v.optional(described('Wicked and Nemesis: a few of the words given up.', texts)),
    }),
  ),
}) satisfies v.GenericSchema<unknown, Review>;

export const problem = v.strictObject({
  status: count,
  title: v.string(),
  detail: described('What to change.', v.string()),
  code: v.picklist(Object.keys(PROBLEMS) as ProblemCode[]),
  game: v.optional(game),
}) satisfies v.GenericSchema<unknown, Problem>;
