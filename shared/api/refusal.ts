// A request is refused by throwing. The Lambda handler and the on-device client each catch it in one place.

import type { Outcome } from '../outcome';
import { StorageError } from '../ports';
import { PROBLEMS, type ProblemCode } from './problems';
import type { GameAnswer, Problem } from './types';

export class RefusalError extends Error {
  /** The message tells the caller what to change. A 409 Conflict includes the game, so that the caller can catch up. */
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly game?: GameAnswer,
  ) {
    super(message);
  }
}

export function invalidRequest(message: string): RefusalError {
  return new RefusalError('invalid_request', message);
}

/** The engine returns its refusals, so an action passes each one on with this. */
export function orThrow<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new RefusalError(outcome.code, outcome.detail);
  return outcome.value;
}

/** Refuses a field that would otherwise be silently ignored. `where` ends the error message, as in "in classic". */
export function onlyFields(input: object, allowed: readonly string[], where: string): void {
  const extra = Object.keys(input).find((name) => !allowed.includes(name));
  if (extra !== undefined) throw invalidRequest(`Remove "${extra}": it has no use ${where}.`);
}

/** Turns whatever was thrown into the body of an HTTP error, in the "problem details" format of RFC 9457. */
export function problemOf(error: unknown): Problem {
  const { code, message, game } = error instanceof RefusalError ? error : refusalFor(error);
  const { status, title } = PROBLEMS[code];
  return { status, title, detail: message, code, ...(status === 409 && { game }) };
}

/** A failure gets fixed text, because the error's own message may contain the word. */
function refusalFor(error: unknown): RefusalError {
  return error instanceof StorageError
    ? new RefusalError('unavailable', 'Storage did not answer. Send the same request again.')
    : new RefusalError('internal_error', 'The backend has a fault. Its log shows where.');
}
