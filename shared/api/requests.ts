import * as z from 'zod/mini';
import { DRAWING_MODES, MODES } from '../games/registry';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH, MAX_MISSES } from '../limits';
import { accept, type Outcome, refuse } from '../outcome';
import { lengthOf } from '../words/text';
import type { ChallengeRequest, StartRequest } from './types';

/** Each field's schema, with the words that follow "must be" in a refusal and describe it in OpenAPI. */
function field<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return field(z.optional(schema), description);
}

function upTo(most: number): z.ZodMiniOptional<z.ZodMiniNumberFormat> {
  return optional(z.int().check(z.gte(1), z.lte(most)), `a whole number from 1 to ${most}`);
}

function oneOf<const Value extends string>(values: readonly Value[]): z.ZodMiniOptional<z.ZodMiniType<Value>> {
  return optional(z.enum(values) as z.ZodMiniType<Value>, `one of ${values.join(', ')}`);
}

export const startRequest = z.strictObject({
  mode: oneOf(MODES),
  list: optional(z.string(), 'the name of a list from GET /lists'),
  length: upTo(MAX_ENTRY_LENGTH),
  maxMisses: upTo(MAX_MISSES),
  difficulty: oneOf(['fixed', 'arbitrary']),
  debug: optional(z.boolean(), 'true or false'),
  daily: optional(z.iso.date(), "the player's own date, as YYYY-MM-DD"),
  challenge: optional(z.string(), 'the ID of a challenge'),
}) satisfies z.ZodMiniType<StartRequest>;

export const challengeRequest = z.strictObject({
  secret: field(z.string(), 'a word, phrase or sentence'),
  clue: optional(
    z.string().check(z.refine((clue) => lengthOf(clue) <= MAX_CLUE_LENGTH)),
    `text of at most ${MAX_CLUE_LENGTH} characters`,
  ),
  mode: oneOf(DRAWING_MODES),
  language: optional(z.string(), 'a language code such as en or es'),
  maxMisses: upTo(MAX_MISSES),
}) satisfies z.ZodMiniType<ChallengeRequest>;

const turn = field(z.int().check(z.gte(0)), 'the whole number that the game last gave as its turn');

export const turnRequest = z.strictObject({ turn });

export const guessRequest = z.strictObject({
  turn,
  guess: field(z.string(), 'text: a letter, a whole word or a Criss-Cross slice'),
});

export function readRequest<Schema extends z.ZodMiniObject>(schema: Schema, body: unknown): Outcome<z.output<Schema>> {
  const result = z.safeParse(schema, body);
  if (result.success) return accept(result.data);
  const { issues } = result.error;
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) {
    const known = Object.keys(schema.shape).join(', ');
    return refuse('invalid_request', `Remove the unknown field "${unknown.keys[0]}". The fields are ${known}.`);
  }
  const name = issues[0].path[0] as string | undefined;
  if (name === undefined) return refuse('invalid_request', 'The body must be a JSON object.');
  return refuse('invalid_request', `"${name}" must be ${z.globalRegistry.get(schema.shape[name])?.description}.`);
}
