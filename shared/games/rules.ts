// What a mode must declare to join the registry. Nothing here names a mode.
import type * as valibot from 'valibot';
import type { Outcome } from '../outcome';
import type { Random } from '../random';
import type { Bucket, ListedEntry } from '../words/bucket';
import type { Level } from '../words/level';

export type Difficulty = 'fixed' | 'arbitrary';
export type Status = 'playing' | 'won' | 'lost';
export type Measure = 'misses' | 'score';

export type Move = { readonly kind: 'guess'; readonly guess: string } | { readonly kind: 'hint' | 'resign' };

export interface Options {
  readonly length?: number;
  readonly level?: Level;
  readonly maxMisses?: number;
  readonly difficulty?: Difficulty;
  readonly debug?: boolean;
}

/** A game is plain data, stored as it is. It holds the secret: players get only its view. */
export interface CommonState {
  readonly language: string;
  readonly status: Status;
  /** As `readGuess` spells them, in the order played. */
  readonly guesses: readonly string[];
  /** The guesses that were played by a hint. */
  readonly hints?: readonly string[];
  readonly resigned?: true;
  /** True if the view is to show what the opponent sees. */
  readonly debug?: true;
  /** A mode that draws no word has none until the game is over. */
  readonly word?: string;
  /** Shown from the start, and as the meaning at the end. */
  readonly clue?: string;
  /** Hidden until the end. */
  readonly meaning?: string;
}

/** Without a list that holds the word, a move has no counts and no best guess. */
export interface ReviewedMove {
  readonly guess: string;
  readonly hit?: boolean;
  readonly hint?: true;
  readonly points?: number;
  readonly wordsBefore?: number;
  readonly wordsAfter?: number;
  readonly bestGuess?: string;
  /** True if the move won, or was as good as `bestGuess`. */
  readonly isBest?: boolean;
  /** If the mode draws no word: a few of the words given up at this move. */
  readonly dropped?: readonly string[];
}

/** For each length at which a list has words that a mode can play, how many it has. The shortest comes first. */
export type CountsByLength = ReadonlyMap<number, number>;

/** The numbers of the words in a bucket that a mode can play, in rising order. */
export interface Playable {
  readonly length: number;
  at(index: number): number;
}

/** What every mode's view has. */
export interface CommonFields {
  readonly length: number;
  readonly alphabet: string;
}

/** The engine never loads valibot, so a mode is handed the library when the API's description is built. */
export interface SchemaTools {
  readonly v: typeof valibot;
  readonly count: valibot.GenericSchema<number>;
  described<Value>(description: string, schema: valibot.GenericSchema<Value>): valibot.GenericSchema<Value>;
}

/** How the API describes a mode's own fields of a game. */
export interface AnswerShape<Fields> {
  /** The schema's name in OpenAPI. Modes with the same fields share one. */
  readonly name: string;
  fields(tools: SchemaTools): {
    readonly [Name in Exclude<keyof Fields, keyof CommonFields>]: valibot.GenericSchema<unknown, Fields[Name]>;
  };
}

/** One mode. `State` is what it stores for a game, and `Fields` is what it shows the player. */
export interface Rules<State extends CommonState, Fields extends CommonFields> {
  /** The options that a start in this mode may have. Any other is refused. */
  readonly options: readonly (keyof Options)[];
  /** True if the word is chosen when the game starts. */
  readonly drawsWord: boolean;
  /** True if `play` needs the bucket that the game started with. A challenge has none, so it cannot have this mode. */
  readonly movesNeedList: boolean;
  readonly hasDaily: boolean;
  /** What finished games are compared by. */
  readonly measure: Measure;
  readonly answer: AnswerShape<Fields>;

  playable(bucket: Bucket): Playable;
  /** The lengths that a start with these options may draw from, or the reason why there is none. */
  lengthsFor(counts: CountsByLength, options: Options): Outcome<number[]>;
  /** The lengths that a daily may have. Without this, it may have any. */
  dailyLengths?(counts: CountsByLength): number[];
  /** `draw` gives one of the playable entries, of the level that was asked for. */
  start(bucket: Bucket, options: Options, draw: () => ListedEntry): Outcome<State>;
  /** Turns what was typed into the one spelling by which the guess is played, stored and compared. */
  readGuess(game: State, text: string): Outcome<string>;
  /** It is called only while the game is being played, and only with a guess that came from `readGuess`. */
  play(game: State, move: Move, bucket: Bucket | undefined, random: Random): Outcome<State>;
  view(game: State, bucket: Bucket | undefined, maxGroups: number): Fields;
  /** The misses or the score of the game, as `measure` says. */
  result(game: State): number;
  review(game: State, bucket: Bucket | undefined): ReviewedMove[];
}
