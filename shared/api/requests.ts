import * as v from 'valibot';
import { DRAWING_MODES, MODES } from '../games/registry';
import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH, MAX_MISSES } from '../limits';
import { accept, type Outcome, refuse } from '../outcome';
import { described } from './described';
import type { ChallengeRequest, StartRequest } from './types';

type Schema<Value> = v.GenericSchema<Value>;

function text(description: string): Schema<string> {
  return described(description, v.string());
}

function upTo(most: number): Schema<number> {
  return described(
    `a whole number from 1 to ${most}`,
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most)),
  );
}

function oneOf<const Value extends string>(values: readonly Value[]): Schema<Value> {
  return described(`one of ${values.join(', ')}`, v.picklist(values));
}

const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).toJSON()?.startsWith(day)),
);

const clue = v.pipe(v.string(), v.maxCodePoints(MAX_CLUE_LENGTH));

const turn = described(
  'the whole number that the game last gave as its turn',
  v.pipe(v.number(), v.integer(), v.minValue(0)),
);

export const startRequest = v.strictObject({
  mode: v.optional(oneOf(MODES)),
  list: v.optional(text('the name of a list from GET /lists')),
  length: v.optional(upTo(MAX_ENTRY_LENGTH)),
  maxMisses: v.optional(upTo(MAX_MISSES)),
  difficulty: v.optional(oneOf(['fixed', 'arbitrary'])),
  debug: v.optional(described('true or false', v.boolean())),
  daily: v.optional(described("the player's own date, as YYYY-MM-DD", date)),
  challenge: v.optional(text('the ID of a challenge')),
}) satisfies Schema<StartRequest>;

export const challengeRequest = v.strictObject({
  secret: text('a word, phrase or sentence'),
  clue: v.optional(described(`text of at most ${MAX_CLUE_LENGTH} characters`, clue)),
  mode: v.optional(oneOf(DRAWING_MODES)),
  language: v.optional(text('a language code such as en or es')),
  maxMisses: v.optional(upTo(MAX_MISSES)),
}) satisfies Schema<ChallengeRequest>;

export const turnRequest = v.strictObject({ turn });

export const guessRequest = v.strictObject({
  turn,
  guess: text('text: a letter, a whole word or a Criss-Cross slice'),
});

export function readRequest<Value>(
  schema: Schema<Value> & { entries: v.ObjectEntries },
  body: unknown,
): Outcome<Value> {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    return refuse('invalid_request', 'The body must be a JSON object.');
  }
  // A mistyped name is the likelier cause of a missing field, so it is named first.
  const known = Object.keys(schema.entries);
  const unknown = Object.keys(body).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    return refuse('invalid_request', `Remove the unknown field "${unknown}". The fields are ${known.join(', ')}.`);
  }
  const result = v.safeParse(schema, body);
  if (result.success) return accept(result.output);
  const name = result.issues[0].path?.[0].key as string;
  const entry = schema.entries[name];
  return refuse(
    'invalid_request',
    `"${name}" must be ${v.getDescription('wrapped' in entry ? (entry.wrapped as Schema<unknown>) : entry)}.`,
  );
}
