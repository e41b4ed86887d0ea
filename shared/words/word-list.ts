import type { Entry } from './entry';
import type { Level } from './level';

/** Each distinct entry of one length maps to its clue, if it has one. */
export type Entries = Map<string, string | undefined>;

export interface LeftOutLine {
  /** For a JSON file, the line is the item's position in the array. */
  readonly line: number;
  readonly text: string;
  /** The reason completes a sentence that starts with "it", such as `is longer than 100 characters`. */
  readonly reason: string;
}

/** A dated entry is the daily of one date in one mode. */
export interface DatedEntry extends Entry {
  /** The date is written as YYYY-MM-DD. */
  readonly date: string;
  readonly mode: string;
}

export interface WordList {
  readonly language: string;
  /** The map is in ascending order of length. */
  readonly byLength: ReadonlyMap<number, Entries>;
  readonly leftOut: readonly LeftOutLine[];
  /** Only an entry that has capitals has a spelling. */
  readonly spellings?: ReadonlyMap<string, string>;
  /** Only an entry that a Level column labels has a level. */
  readonly levels?: ReadonlyMap<string, Level>;
  /** The values of a Level column that were not understood are kept for a warning. */
  readonly unknownLevels?: readonly string[];
  /** In a list with dates, these lines have an entry but no date. */
  readonly undatedLines?: readonly number[];
  /** A dated entry is in `byLength` only if a row with no date repeats it, so no ordinary game gives it away. */
  readonly dated?: readonly DatedEntry[];
  /** The file's first entry shows its owner how the columns were read. */
  readonly first?: Entry;
  /** Each note is a sentence that says what the parser took to be headings, decoration or layout. */
  readonly notes?: readonly string[];
}
