import { NOT_A_LETTER } from './alphabet';
import { buildColumn, type Column } from './column';
import type { Entry } from './entry';
import type { Numbers } from './numbers';
import { findOccurrences, type Occurrences } from './occurrences';
import { codesOf } from './text';

export interface BucketParts {
  readonly language: string;
  readonly length: number;
  /** The code points of all words, in sorted order, one word after another. */
  readonly cells: Numbers;
  /** `NOT_A_LETTER`, then each key that occurs, in alphabetical order, with the characters that it reveals. */
  readonly characters: ReadonlyMap<string, string>;
  /** Columns that are not here are built on first use. */
  readonly columns: Map<string, Column>;
  /** Absent if no entry has a clue. */
  readonly clueOf?: (word: number) => string | undefined;
}

/** The entries of one length, indexed for play. Inside the engine a "word" is its number here. */
export class Bucket {
  readonly language: string;
  readonly length: number;
  readonly size: number;
  readonly cells: Numbers;
  readonly keys: readonly string[];
  readonly hasNonLetters: boolean;
  /** For each code point, the place of its key in `keys`. 0 is `NOT_A_LETTER`. */
  readonly keyNumbers: Uint16Array;
  private occurrences?: Occurrences;

  constructor(readonly parts: BucketParts) {
    this.language = parts.language;
    this.length = parts.length;
    this.size = parts.cells.length / parts.length;
    this.cells = parts.cells;
    this.keys = [...parts.characters.keys()];
    this.hasNonLetters = parts.characters.get(NOT_A_LETTER) !== '';
    const codes = [...parts.characters.values()].map(codesOf);
    this.keyNumbers = new Uint16Array(codes.flat().reduce((most, code) => Math.max(most, code), 0) + 1);
    codes.forEach((codesOfKey, keyNumber) => {
      for (const code of codesOfKey) this.keyNumbers[code] = keyNumber;
    });
  }

  column(key: string): Column {
    let column = this.parts.columns.get(key);
    if (!column) {
      column = buildColumn(this.size, this.placesOf(key));
      this.parts.columns.set(key, column);
    }
    return column;
  }

  private placesOf(key: string): Int32Array[] {
    const { cells, length, characters } = this.parts;
    const places: Int32Array[] = [];
    for (const code of codesOf(characters.get(key) ?? '')) {
      this.occurrences ??= findOccurrences(cells, length, codesOf([...characters.values()].join('')));
      for (let position = 0; position < length; position++) places.push(this.occurrences(code, position));
    }
    return places;
  }

  text(word: number): string {
    let text = '';
    const start = word * this.length;
    for (let cell = start; cell < start + this.length; cell++) text += String.fromCodePoint(this.cells[cell]);
    return text;
  }

  entry(word: number): Entry {
    return { text: this.text(word), clue: this.parts.clueOf?.(word) };
  }

  /** The number of the word with this text, if there is one. */
  find(text: string): number | undefined {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.text(middle) < text) low = middle + 1;
      else high = middle;
    }
    return low < this.size && this.text(low) === text ? low : undefined;
  }
}
