import { PROBLEMS, type ProblemCode } from '../api/problems';
import type { AnswerOf, InputOf, Routes } from '../api/route';
import type { GameAnswer, Problem } from '../api/types';
import { type Refusal, refuse } from '../outcome';
import { type Ports, StorageError } from '../ports';

export interface Done<Value> {
  readonly ok: true;
  readonly value: Value;
  /** This very call made what it answers with. */
  readonly isNew?: boolean;
  /** For the log: this very call started or finished a game. */
  readonly milestone?: { readonly event: string; readonly mode: string; readonly list?: string };
}

export interface Refused extends Refusal<ProblemCode> {
  /** In a conflict, the game as it stands, so that the caller can catch up. */
  readonly game?: GameAnswer;
}

export type ActionOutcome<Value> = Done<Value> | Refused;

export type Action<Input, Answer> = (ports: Ports, input: Input) => Promise<ActionOutcome<Answer>>;

/** One action for each route, typed by its declaration. */
export type Actions<For extends Routes> = {
  readonly [Name in keyof For]: Action<InputOf<For[Name]>, AnswerOf<For[Name]>>;
};

/** What the caller is told when an action throws. An error's own message may hold the word. */
export function refusalFor(error: unknown): Refused {
  return error instanceof StorageError
    ? refuse('unavailable', 'Storage did not answer. Send the same request again.')
    : refuse('internal_error', 'The backend has a fault. Its log shows where.');
}

export function problemOf({ code, detail, game }: Refused): Problem {
  const { status, title } = PROBLEMS[code];
  return { status, title, detail, code, ...(status === 409 && { game }) };
}
