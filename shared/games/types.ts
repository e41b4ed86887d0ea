import type { Outcome } from '../outcome';
import type { Random } from '../random';
import type { Bucket } from '../words/bucket';
import type { LengthCount } from '../words/catalogue';

export type HangmanMode = 'classic' | 'wicked' | 'nemesis';
export type Mode = HangmanMode | 'criss-cross';
export type Difficulty = 'fixed' | 'arbitrary';
export type Status = 'playing' | 'won' | 'lost';

export type Move = { readonly kind: 'guess'; readonly guess: string } | { readonly kind: 'hint' | 'resign' };

export interface Options {
  readonly length?: number;
  readonly maxMisses?: number;
  readonly difficulty?: Difficulty;
  readonly debug?: boolean;
}

/** The words that a guess would leave, as the pattern that they would show. */
export interface Group {
  readonly pattern: string;
  readonly count: number;
}

// A game is plain data, stored as it is. It holds the secret: players get only its view.
interface GameBase {
  readonly language: string;
  readonly status: Status;
  /** Normalised, in the order played. */
  readonly guesses: readonly string[];
  readonly resigned?: true;
  readonly clue?: string;
}

export interface HangmanGame extends GameBase {
  readonly mode: HangmanMode;
  readonly pattern: string;
  readonly maxMisses: number;
  /** The guesses that were wrong. */
  readonly missed: readonly string[];
  /** The guesses that were played by a hint. */
  readonly hints: readonly string[];
  /** Wicked and Nemesis have none until the game is over. */
  readonly word?: string;
  readonly debug?: Debug;
}

export interface CrissCrossGame extends GameBase {
  readonly mode: 'criss-cross';
  readonly word: string;
}

export type Game = HangmanGame | CrissCrossGame;

export interface Debug {
  readonly wordsLeft: number;
  /** Those of the last guess, in rising order by Wicked's three rules. */
  readonly groups: readonly Group[];
  /** How many of the smallest groups a server cut off, past its limit. */
  readonly groupsLeftOut?: number;
}

export interface CommonView {
  readonly language: string;
  readonly status: Status;
  readonly turn: number;
  readonly clue?: string;
  /** Only once the game is over. */
  readonly word?: string;
}

export interface HangmanFields {
  readonly mode: HangmanMode;
  readonly length: number;
  readonly alphabet: string;
  readonly pattern: string;
  readonly guesses: readonly string[];
  readonly missed: readonly string[];
  readonly hints: readonly string[];
  readonly maxMisses: number;
  readonly chancesLeft: number;
  readonly debug?: Debug;
}

export interface Step {
  readonly start: number;
  readonly end: number;
  readonly guess?: string;
  readonly points?: number;
}

export interface CrissCrossFields {
  readonly mode: 'criss-cross';
  readonly length: number;
  readonly alphabet: string;
  readonly score: number;
  readonly steps: readonly Step[];
}

export type HangmanView = CommonView & HangmanFields;
export type CrissCrossView = CommonView & CrissCrossFields;
export type View = HangmanView | CrissCrossView;

/** Without a list that holds the word, a move has no counts and no best guess. */
export interface ReviewedMove {
  readonly guess: string;
  readonly hit?: boolean;
  readonly hint?: true;
  readonly points?: number;
  readonly wordsBefore?: number;
  readonly wordsAfter?: number;
  readonly bestGuess?: string;
  /** Wicked and Nemesis: a few of the words given up at this move. */
  readonly dropped?: readonly string[];
}

export interface Review {
  readonly mode: Mode;
  readonly status: Status;
  readonly word: string;
  readonly moves: readonly ReviewedMove[];
}

/** What a game must supply to join the registry. */
export interface Rules<State extends Game = Game> {
  /** The options that the mode has a use for. */
  readonly options: readonly (keyof Options)[];
  /** True if a word is drawn at the start. Such a game can be shared, and its moves need no list. */
  readonly drawsWord: boolean;
  chooseLength(counts: readonly LengthCount[], options: Options, random: Random): Outcome<number>;
  start(bucket: Bucket, options: Options, random: Random): Outcome<State>;
  /** The one spelling of a guess by which it is played, stored and compared. */
  readGuess(game: State, text: string): Outcome<string>;
  /** The game is still being played, and a guess has been through `readGuess`. */
  play(game: State, move: Move, bucket: Bucket | undefined, random: Random): Outcome<State>;
  view(game: State): HangmanFields | CrissCrossFields;
  review(game: State, bucket: Bucket | undefined): ReviewedMove[];
}
