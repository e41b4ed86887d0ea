import { alphabetOf, NOT_A_LETTER } from './alphabet';
import { buildColumn, type Column } from './column';
import type { Entry } from './entry';
import { type Numbers, narrowed } from './numbers';
import { findOccurrences, type Occurrences } from './occurrences';
import type { Entries, WordList } from './parse-list';
import { lengthOf } from './text';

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

export function codesOf(text: string): number[] {
  const codes: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.codePointAt(index) as number;
    codes.push(code);
    if (code > 0xffff) index++;
  }
  return codes;
}

/** The list's entries of one length, or undefined if it has none. */
export function bucketOf(list: WordList, length: number): Bucket | undefined {
  const entries = list.byLength.get(length);
  return entries && indexEntries(entries, list.language);
}

export function bucketOfOne(entry: Entry, language: string): Bucket {
  return indexEntries(new Map([[entry.text, entry.clue]]), language);
}

export function indexEntries(entries: Entries, language: string): Bucket {
  // Sorted, so that the order of a file's lines changes neither a game nor a bucket's hash.
  const texts = [...entries.keys()].sort();
  const length = lengthOf(texts[0]);
  const { cells, codes } = toCells(texts.join(''), texts.length * length);
  return new Bucket({
    language,
    length,
    cells,
    characters: charactersByKey(codes, language),
    columns: new Map(),
    clueOf: [...entries.values()].some(Boolean) ? (word) => entries.get(texts[word]) : undefined,
  });
}

function toCells(text: string, count: number): { cells: Numbers; codes: number[] } {
  const cells = new Int32Array(count);
  const seen: boolean[] = [];
  const codes: number[] = [];
  for (let index = 0, cell = 0; cell < count; cell++) {
    const code = text.codePointAt(index) as number;
    index += code > 0xffff ? 2 : 1;
    cells[cell] = code;
    if (seen[code] === true) continue;
    seen[code] = true;
    codes.push(code);
  }
  codes.sort((a, b) => a - b);
  return { cells: narrowed(cells, codes[codes.length - 1]), codes };
}

function charactersByKey(codes: readonly number[], language: string): Map<string, string> {
  const alphabet = alphabetOf(language);
  const characters = new Map([[NOT_A_LETTER, '']]);
  for (const code of codes) {
    const character = String.fromCodePoint(code);
    const key = alphabet.keyOf(character) ?? NOT_A_LETTER;
    characters.set(key, (characters.get(key) ?? '') + character);
  }
  // NOT_A_LETTER ties with the first key, and stays ahead of it.
  return new Map([...characters].sort(([a], [b]) => alphabet.keys.indexOf(a) - alphabet.keys.indexOf(b)));
}
