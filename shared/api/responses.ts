// These describe answers, for OpenAPI and for tests. No Lambda loads them.
import * as z from 'zod/mini';
import { MODES } from '../games/registry';
import type { Review } from '../games/types';
import { PROBLEMS, type ProblemCode } from './problems';
import type { ChallengeAnswer, CrissCrossAnswer, HangmanAnswer, ListsAnswer, Problem } from './types';

function about<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

const count = (): z.ZodMiniNumberFormat => z.int().check(z.gte(0));
const texts = (): z.ZodMiniArray<z.ZodMiniString> => z.array(z.string());
const status = z.enum(['playing', 'won', 'lost']);

const common = {
  id: about('The only key to the game: keep it as private as the game.', z.string()),
  list: z.optional(about('Absent from a challenge.', z.string())),
  daily: z.optional(z.iso.date()),
  language: z.string(),
  alphabet: about('One character for each key of a keyboard.', z.string()),
  length: count(),
  status,
  turn: about('The number of accepted moves. Send it with the next move.', count()),
  expiresAt: z.iso.datetime(),
  clue: z.optional(z.string()),
  word: z.optional(about('Only once the game is over.', z.string())),
};

export const hangmanGame = z.strictObject({
  ...common,
  mode: z.enum(['classic', 'wicked', 'nemesis']),
  pattern: about('"_" stands for a letter that is not shown yet.', z.string()),
  guesses: texts(),
  missed: texts(),
  hints: about('The guesses that hints played.', texts()),
  maxMisses: count(),
  chancesLeft: count(),
  debug: z.optional(
    z.strictObject({
      wordsLeft: count(),
      groups: z.array(z.strictObject({ pattern: z.string(), count: count() })),
      groupsLeftOut: z.optional(count()),
    }),
  ),
}) satisfies z.ZodMiniType<HangmanAnswer>;

export const crissCrossGame = z.strictObject({
  ...common,
  mode: z.literal('criss-cross'),
  score: count(),
  steps: about(
    'Positions count from 0, and both ends are included.',
    z.array(
      z.strictObject({ start: count(), end: count(), guess: z.optional(z.string()), points: z.optional(count()) }),
    ),
  ),
}) satisfies z.ZodMiniType<CrissCrossAnswer>;

export const game = z.discriminatedUnion('mode', [hangmanGame, crissCrossGame]);

export const lists = z.strictObject({
  lists: z.array(
    z.strictObject({
      name: z.string(),
      language: z.string(),
      alphabet: z.string(),
      lengths: z.record(z.string(), count()),
      crissCrossLengths: z.record(z.string(), count()),
    }),
  ),
}) satisfies z.ZodMiniType<ListsAnswer>;

export const challenge = z.strictObject({
  challenge: z.string(),
  expiresAt: z.iso.datetime(),
}) satisfies z.ZodMiniType<ChallengeAnswer>;

export const review = z.strictObject({
  mode: z.enum(MODES),
  status,
  word: z.string(),
  moves: z.array(
    z.strictObject({
      guess: z.string(),
      hit: z.optional(z.boolean()),
      hint: z.optional(z.literal(true)),
      points: z.optional(count()),
      wordsBefore: z.optional(about('Absent, with the next two, if no list holds the word.', count())),
      wordsAfter: z.optional(count()),
      bestGuess: z.optional(z.string()),
      dropped: z.optional(about('Wicked and Nemesis: a few of the words given up.', texts())),
    }),
  ),
}) satisfies z.ZodMiniType<Review>;

export const problem = z.strictObject({
  status: z.int(),
  title: z.string(),
  detail: about('What to change.', z.string()),
  code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
  game: z.optional(game),
}) satisfies z.ZodMiniType<Problem>;
