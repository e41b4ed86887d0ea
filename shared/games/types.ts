// The engine and the client both export these types. Other code imports them from here without loading the engine.

import type { ReviewedPlay } from './fields';
import type { GameOf, HangmanMode, Mode, ViewOf } from './registry';
import type { CommonState } from './rules';

export type { Level } from '../words/level';
export type { Step } from './criss-cross/steps';
export type { ReviewedMove } from './fields';
export type { Debug, DebugGroup as Group } from './hangman/fields';
export type { ChallengeMode, DailyMode, HangmanMode, Mode, OptionsOf } from './registry';
export type { Difficulty, Measure, Move, Options, Status } from './rules';

export type Game = GameOf<Mode>;
export type HangmanGame = GameOf<HangmanMode>;
export type CrissCrossGame = GameOf<'criss-cross'>;

export type View = ViewOf<Mode>;
export type HangmanView = ViewOf<HangmanMode>;
export type CrissCrossView = ViewOf<'criss-cross'>;

export interface Review extends ReviewedPlay, Pick<CommonState, 'status' | 'spelling' | 'meaning'> {
  readonly mode: Mode;
  readonly word: string;
}
