import type { CrissCrossView, HangmanView, Mode, View } from '../games/types';
import type { ProblemCode } from './problems';

/** The backend adds these fields to the engine's view of a game. */
export interface Envelope {
  readonly id: string;
  /** The game of a challenge has no list. */
  readonly list?: string;
  readonly daily?: string;
  readonly challenge?: string;
  /** A quiz's game has the room's code, and the number of its word from 1. */
  readonly room?: string;
  readonly round?: number;
  readonly expiresAt: string;
}

export type GameAnswerIn<M extends Mode> = Extract<GameAnswer, { readonly mode: M }>;
export type HangmanAnswer = Envelope & HangmanView;
export type CrissCrossAnswer = Envelope & CrissCrossView;
export type GameAnswer = Envelope & View;

export interface Problem {
  readonly status: number;
  readonly title: string;
  readonly detail: string;
  readonly code: ProblemCode;
  /** A 409 Conflict includes the current game. */
  readonly game?: GameAnswer;
}
