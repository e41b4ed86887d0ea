// What goes over the wire. The schemas are checked against these, and the client exports them.
import type { CrissCrossView, HangmanView, Mode, Options } from '../games/types';
import type { ProblemCode } from './problems';

export interface StartRequest extends Options {
  readonly mode?: Mode;
  readonly list?: string;
  /** The player's own date, as YYYY-MM-DD. */
  readonly daily?: string;
  readonly challenge?: string;
}

export interface ChallengeRequest {
  readonly secret: string;
  readonly clue?: string;
  readonly mode?: Mode;
  readonly language?: string;
  readonly maxMisses?: number;
}

interface Envelope {
  readonly id: string;
  /** A challenge has no list. */
  readonly list?: string;
  readonly daily?: string;
  readonly expiresAt: string;
}

export type HangmanAnswer = Envelope & HangmanView;
export type CrissCrossAnswer = Envelope & CrissCrossView;
export type GameAnswer = HangmanAnswer | CrissCrossAnswer;

export interface ListAnswer {
  readonly name: string;
  readonly language: string;
  readonly alphabet: string;
  /** The number of entries of each length. */
  readonly lengths: Readonly<Record<string, number>>;
  /** The same, for the words that Criss-Cross can play. */
  readonly crissCrossLengths: Readonly<Record<string, number>>;
}

export interface ListsAnswer {
  readonly lists: readonly ListAnswer[];
}

export interface ChallengeAnswer {
  readonly challenge: string;
  readonly expiresAt: string;
}

export interface Problem {
  readonly status: number;
  readonly title: string;
  readonly detail: string;
  readonly code: ProblemCode;
  /** On a 409, the game as it stands. */
  readonly game?: GameAnswer;
}
