import type { CrissCrossView, HangmanView, Mode, View } from '../games/types';

/** A game's origin is the list, daily, challenge or quiz that its word came from. */
export interface Origin {
  /** The game of a challenge has no list. */
  readonly list?: string;
  readonly daily?: string;
  readonly challenge?: string;
  /** A quiz's game has the room's code, and the number of its word from 1. */
  readonly room?: string;
  readonly round?: number;
}

/** The backend adds these fields to the engine's view of a game. */
export type Envelope = Origin & { readonly id: string; readonly expiresAt: string };

export type GameAnswerIn<M extends Mode> = Extract<GameAnswer, { readonly mode: M }>;
export type HangmanAnswer = Envelope & HangmanView;
export type CrissCrossAnswer = Envelope & CrissCrossView;
export type GameAnswer = Envelope & View;
