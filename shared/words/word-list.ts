import type { Entry } from './entry';

/** This map goes from each distinct entry of one length to its clue, if it has one. */
export type Entries = Map<string, string | undefined>;

export interface LeftOutLine {
  /** For a JSON file, the line is the item's position in the array. */
  readonly line: number;
  readonly text: string;
  /** The reason completes a sentence that starts with "it", such as `is longer than 100 characters`. */
  readonly reason: string;
}

export interface WordList {
  readonly language: string;
  /** The map is in ascending order of length. */
  readonly byLength: ReadonlyMap<number, Entries>;
  readonly leftOut: readonly LeftOutLine[];
  /**
   * A Date column sets the daily for these dates, which are written as YYYY-MM-DD. The entries are also in `byLength`.
   */
  readonly dated?: Readonly<Record<string, Entry>>;
  /** This entry comes first in the file. */
  readonly first?: Entry;
  /** Each note is a sentence that says what the parser took to be headings, decoration or layout. */
  readonly notes?: readonly string[];
}
