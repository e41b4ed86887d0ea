// A mode is one declaration of `Rules`. It starts from `DEFAULT_RULES`, and adds only what is its own.
import type { Outcome } from '../outcome';
import type { Random } from '../random';
import type { Bucket, ListedEntry } from '../words/bucket';
import type { Level } from '../words/level';
import type { WordSet } from '../words/word-set';
import type { AnswerShape, ReviewedPlay } from './fields';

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

/** A game is plain data that is stored as it is. It contains the secret word, so players are sent only its view. */
export interface CommonState {
  readonly language: string;
  readonly status: Status;
  /** Guesses are kept in the order played, as `readGuess` normalised them. */
  readonly guesses: readonly string[];
  /** Each hint is recorded as the guess that it played. */
  readonly hints?: readonly string[];
  readonly resigned?: true;
  /** A Wicked daily, and easy Wicked with no `length`, start from an opening position. */
  readonly opening?: Opening;
  /** In debug mode, the view also shows the groups of words that the opponent chose from. */
  readonly debug?: true;
  /** In a mode that draws no word, the word is absent until the game is over. */
  readonly word?: string;
  /** The spelling is the word with its capitals, if it has any. */
  readonly spelling?: string;
  /** A clue is shown from the start, and is shown as the meaning at the end. */
  readonly clue?: string;
  /** A meaning is hidden until the game is over. */
  readonly meaning?: string;
}

export interface StateWithWord extends CommonState {
  readonly word: string;
}

/** An opening is a position in which some keys are already played. Only a daily's has a par. */
export interface Opening {
  readonly pattern: string;
  /** The given keys were played for free to make the pattern. */
  readonly given: readonly string[];
  /** Par is the fewest misses with which letters alone can win. */
  readonly par?: number;
  /** The line's letters win with exactly `par` misses. Only the review may show them. */
  readonly parLine?: string;
}

/** A proposal for a daily is quick to make, so that a draw can pass over it before any costly work is done. */
export interface DailyProposal<Game> {
  /** A recent daily is recognised by its word, or by its opening pattern. */
  readonly identity: string;
  /** A good daily has 0. The higher the number, the further it falls short. */
  readonly shortfall: number;
  /** Builds the game, or returns undefined if that takes too much work. */
  build(): Game | undefined;
}

/** Each length maps to the number of words that a mode can play, with the shortest length first. */
export type CountsByLength = ReadonlyMap<number, number>;

/** A view takes these from the game's word and language, unless the mode gives its own. */
export interface CommonFields {
  readonly length: number;
  readonly alphabet: string;
}

/** A room's table shows these beside a game's result. */
export interface TableFields {
  readonly points?: number;
  readonly hints?: number;
  readonly missed?: readonly string[];
}

/**
 * `State` is what a mode stores for a game, and `Fields` is what it shows the player. Only `guess`, `view` and `answer`
 * have no default. The engine calls a move only for an unfinished game.
 */
export interface Rules<State extends CommonState, Fields> {
  /** Plays a guess that `readGuess` has accepted, and adds it to the game's `guesses`. */
  guess(game: State, guess: string, bucket: Bucket | undefined, random: Random): Outcome<State>;
  view(game: State, bucket: Bucket | undefined, maxGroups: number): Fields & Partial<CommonFields>;
  readonly answer: AnswerShape<Fields>;

  /** A start with any other option is refused. */
  readonly options: readonly (keyof Options)[];
  /** A mode draws a word if it chooses the word when the game starts. */
  readonly drawsWord: boolean;
  /** If true, a move gets the bucket that the game was drawn from. A dated daily has none, and there is no challenge. */
  readonly movesNeedList: boolean;
  readonly hasDaily: boolean;
  /** Finished games are compared by `result`, which gives their misses or their score. */
  readonly measure: Measure;
  result(game: State): number;

  playable(bucket: Bucket): WordSet;
  /** A secret that is not playable is refused with this sentence. */
  readonly whyUnplayable: string;
  /** Returns the word lengths that a game with these options may have, or refuses if there are none. */
  lengthsFor(counts: CountsByLength, options: Options): Outcome<number[]>;
  /** Calling `draw` picks a random playable entry of the requested level. */
  start(bucket: Bucket, options: Options, draw: () => ListedEntry): State;
  /** Normalises typed text to the form in which a guess is played, stored and compared. */
  readGuess(game: State, text: string): Outcome<string>;
  hint(game: State, bucket: Bucket | undefined, random: Random): Outcome<State>;
  resign(game: State, bucket: Bucket | undefined, random: Random): Outcome<State>;
  review(game: State, bucket: Bucket | undefined): ReviewedPlay;

  /** A mode that draws no word builds its dailies around one. The same word must always give the same proposals. */
  proposeDailies?(bucket: Bucket, word: number): DailyProposal<State>[];
  viewNeedsList?(game: State): boolean;
  tableFields?(game: State): TableFields;
}
