import type { FieldsIn } from '../games/fields';
import type { CrissCrossView, HangmanView, Mode, View } from '../games/types';
import type { origin } from './answer-fields';

export type Origin = FieldsIn<() => typeof origin>;

/** The backend adds these fields to the engine's view of a game. */
export type Envelope = Origin & { readonly id: string; readonly expiresAt: string };

export type GameAnswerIn<M extends Mode> = Extract<GameAnswer, { readonly mode: M }>;
export type HangmanAnswer = Envelope & HangmanView;
export type CrissCrossAnswer = Envelope & CrissCrossView;
export type GameAnswer = Envelope & View;
