import { PROBLEMS, type ProblemCode } from '../api/problems';
import type { AnswerOf, InputOf, Routes } from '../api/route';
import type { GameAnswer, Problem } from '../api/types';
import { type Refusal, refuse } from '../outcome';
import { type Ports, StorageError, StorageFullError } from '../ports';

export interface Done<Value> {
  readonly ok: true;
  readonly value: Value;
  /** The flag is true if this call created the resource, which makes the HTTP status 201. */
  readonly isNew?: boolean;
  /** A milestone is added to the log line when this call started or finished a game. */
  readonly milestone?: { readonly event: string; readonly mode: string; readonly list?: string };
}

export interface Refused extends Refusal<ProblemCode> {
  /** A 409 Conflict includes the current game, so that the caller can catch up. */
  readonly game?: GameAnswer;
}

export type ActionOutcome<Value> = Done<Value> | Refused;

/** An action does the work of one route. It knows nothing of HTTP or AWS, so it also runs on a device. */
export type Action<Input, Answer> = (ports: Ports, input: Input) => Promise<ActionOutcome<Answer>>;

/** This type requires one action for each route, with the input and answer that the route declares. */
export type Actions<For extends Routes> = {
  readonly [Name in keyof For]: Action<InputOf<For[Name]>, AnswerOf<For[Name]>>;
};

/** Turns a thrown error into a refusal with fixed text, because the error's own message may contain the word. */
export function refusalFor(error: unknown): Refused {
  if (error instanceof StorageFullError)
    return refuse('unavailable', "The device's storage is full. Free some, then try again.");
  return error instanceof StorageError
    ? refuse('unavailable', 'Storage did not answer. Send the same request again.')
    : refuse('internal_error', 'The backend has a fault. Its log shows where.');
}

/** Turns a refusal into the body of an HTTP error, in the "problem details" format of RFC 9457. */
export function problemOf({ code, detail, game }: Refused): Problem {
  const { status, title } = PROBLEMS[code];
  return { status, title, detail, code, ...(status === 409 && { game }) };
}
