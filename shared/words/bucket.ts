import { NOT_A_LETTER } from './alphabet';
import type { Entry } from './entry';
import type { KeyIndex } from './groups';
import { findHardness, findKeyRows, findWordsWithKey, type KeyRows, keyOrderOf, type Numbers } from './tables';
import { codesOf } from './text';
import { type Bitset, WordSet } from './word-set';

/** Past this many cells times keys, an index for each key would take too much memory. */
const MAX_INDEXED_SIZE = 100_000_000;

export interface ListedEntry extends Entry {
  /** Hidden until the game is over, where a clue is shown from the start. */
  readonly meaning?: string;
}

/** A game was given a bucket in which no word agrees with its answers, or its bucket is gone. */
export class WrongBucketError extends RangeError {
  override readonly name = 'WrongBucketError';
}

/** All that is stored of a bucket. */
export interface BucketParts {
  readonly language: string;
  readonly length: number;
  /** The code points of all words, in sorted order, one word after another. */
  readonly cells: Numbers;
  /** `NOT_A_LETTER`, then each key that occurs, in alphabetical order, with the characters that it reveals. */
  readonly characters: ReadonlyMap<string, string>;
  /** The keys of the whole list, commonest first. Without it, the bucket counts as the whole list. */
  readonly keyOrder?: () => string;
  /** Absent if no entry has a clue. */
  readonly clueOf?: (word: number) => string | undefined;
  readonly cluesAreMeanings?: boolean;
  /** Indexes that were stored with the words, and need not be built. */
  readonly wordsWithKey?: readonly Bitset[];
  readonly keyIndex?: (keyNumber: number) => KeyIndex;
}

/** The entries of one length. Inside the engine a "word" is its number here. Its tables are built on first use. */
export class Bucket {
  readonly language: string;
  readonly length: number;
  readonly size: number;
  readonly cells: Numbers;
  readonly keys: readonly string[];
  /** For each code point, its key's number, which is the key's place in `keys`. 0 is `NOT_A_LETTER`. */
  readonly keyNumbers: Uint16Array;
  /** False if words are grouped by reading them each time: see reveals.ts. */
  readonly canIndex: boolean;
  /** True if it holds only a to z, each a key of its own, so that a word has one spelling. */
  readonly isPlain: boolean;
  private everyWord?: WordSet;
  private keyBitsets?: readonly Bitset[];
  private rows?: KeyRows;
  private misses?: Numbers;
  private readonly memos = new Map<unknown, unknown>();

  constructor(readonly parts: BucketParts) {
    this.language = parts.language;
    this.length = parts.length;
    this.size = parts.cells.length / parts.length;
    this.cells = parts.cells;
    this.keys = [...parts.characters.keys()];
    this.canIndex = this.size > 1 && this.cells.length * this.keys.length <= MAX_INDEXED_SIZE;
    this.isPlain = [...parts.characters].every(([key, characters]) => key === characters && key <= 'z');
    const codes = [...parts.characters.values()].map(codesOf);
    this.keyNumbers = new Uint16Array(codes.flat().reduce((max, code) => Math.max(max, code), 0) + 1);
    codes.forEach((codesOfKey, keyNumber) => {
      for (const code of codesOfKey) this.keyNumbers[code] = keyNumber;
    });
  }

  get hasNonLetters(): boolean {
    return this.parts.characters.get(NOT_A_LETTER) !== '';
  }

  get words(): WordSet {
    this.everyWord ??= WordSet.where(this.size);
    return this.everyWord;
  }

  /** For each of `keys`, the words that hold it. */
  get wordsWithKey(): readonly Bitset[] {
    this.keyBitsets ??= this.parts.wordsWithKey ?? findWordsWithKey(this);
    return this.keyBitsets;
  }

  get keyRows(): KeyRows {
    this.rows ??= findKeyRows(this);
    return this.rows;
  }

  /** For each word, the misses that it costs a player who tries the list's keys from the commonest down. */
  get hardness(): Numbers {
    this.misses ??= findHardness(this, this.parts.keyOrder?.() ?? keyOrderOf([this]));
    return this.misses;
  }

  /** About the most bytes that it can take, with all its indexes. */
  get memory(): number {
    const { cells, size, length, keys, canIndex } = this;
    // For each word and key: a bit for `holders`, or an index, whose groups are more in longer words.
    return 2 * cells.byteLength + size * keys.length * (canIndex ? length / 2 : 1 / 8);
  }

  /** Calls `build` the first time, and then gives the same result for as long as the caller keeps this bucket. */
  memoized<Result extends object>(build: (bucket: Bucket) => Result): Result {
    const known = this.memos.get(build) as Result | undefined;
    if (known) return known;
    const result = build(this);
    this.memos.set(build, result);
    return result;
  }

  holds(word: number, keyNumber: number): boolean {
    return (this.wordsWithKey[keyNumber][word >>> 5] & (1 << word)) !== 0;
  }

  text(word: number): string {
    let text = '';
    const start = word * this.length;
    for (let cell = start; cell < start + this.length; cell++) text += String.fromCodePoint(this.cells[cell]);
    return text;
  }

  entry(word: number): ListedEntry {
    const { clueOf, cluesAreMeanings } = this.parts;
    const text = this.text(word);
    return cluesAreMeanings ? { text, meaning: clueOf?.(word) } : { text, clue: clueOf?.(word) };
  }

  /** The number of the word with this text, if there is one. */
  find(text: string): number | undefined {
    const word = firstWhere(0, this.size, (other) => this.text(other) >= text);
    return word < this.size && this.text(word) === text ? word : undefined;
  }

  /** The next word that does not begin with this one's first `tiles` characters, or `size` if there is none. */
  nextUnlike(word: number, tiles: number): number {
    const { cells, length } = this;
    return firstWhere(word + 1, this.size, (other) => {
      for (let position = 0; position < tiles; position++) {
        if (cells[other * length + position] !== cells[word * length + position]) return true;
      }
      return false;
    });
  }
}

/** A binary search from `start` up to `end`. `test` must hold for every word after the first that passes it. */
function firstWhere(start: number, end: number, test: (word: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
