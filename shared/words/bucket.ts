import { NOT_A_LETTER } from './alphabet';
import type { Entry } from './entry';
import { LEVELS, type Level } from './level';
import { codesOf } from './text';
import { type Bitset, blocksFor, WordSet } from './word-set';

/** A bucket is not indexed if its cells times its keys exceed this, because the indexes would take too much memory. */
const MAX_INDEXED_SIZE = 100_000_000;

export type Numbers = Uint8Array | Uint16Array | Int32Array;

/** A group is the words in which a key reveals the same characters at the same positions. */
export interface Group {
  readonly count: number;
  /** The key reveals this many tiles, which are positions in the word. Zero tiles is a miss. */
  readonly tiles: number;
  /** For a hit, the sample is any word of the bucket in which the key reveals the group's tiles. */
  readonly sample: number;
}

/** A key index groups a whole bucket by one key in advance, so that grouping any subset later is only counting. */
export interface KeyIndex {
  readonly hits: readonly Group[];
  /** Each word maps to its group's number: 0 for a miss, 1 for the first of `hits`, and so on. */
  readonly groupOf: Numbers;
}

export interface ListedEntry extends Entry {
  /** A meaning is hidden until the game is over, whereas a clue is shown from the start. */
  readonly meaning?: string;
}

/** A game's bucket is missing, or has no word that is consistent with the game. */
export class WrongBucketError extends RangeError {
  override readonly name = 'WrongBucketError';
}

/** The parts are the data that is stored for a bucket. */
export interface BucketParts {
  readonly language: string;
  readonly length: number;
  /** The cells are the code points of all the words, which are sorted and laid end to end. */
  readonly cells: Numbers;
  /** Each key maps to the characters that it reveals. `NOT_A_LETTER` is first, then the keys in use, alphabetically. */
  readonly characters: ReadonlyMap<string, string>;
  /** Returns the whole list's keys, from the commonest. Without it, the bucket's own words give the order. */
  readonly keyOrder?: () => string;
  /** Returns a word's clue. The function is absent if no entry has a clue. */
  readonly clueOf?: (word: number) => string | undefined;
  readonly cluesAreMeanings?: boolean;
  /** The function is absent if no entry has capitals. */
  readonly spellingOf?: (word: number) => string | undefined;
  /** Each word has its label's place in `LEVELS` plus one, or 0 for no label. It is absent if no word has one. */
  readonly labels?: Numbers;
  /** The next two fields are present if indexes were stored with the words, so that they need not be built. */
  readonly wordsWithKey?: readonly Bitset[];
  readonly keyIndex?: (keyNumber: number) => KeyIndex;
}

/**
 * A bucket holds all of one list's entries of one length. Inside the engine, a "word" is an entry's number in its
 * bucket. The bucket's lookup tables are built lazily and memoized.
 */
export class Bucket {
  readonly language: string;
  readonly length: number;
  readonly size: number;
  readonly cells: Numbers;
  readonly keys: readonly string[];
  /** Each code point maps to its key's number, which is an index into `keys`. Number 0 is `NOT_A_LETTER`. */
  readonly keyNumbers: Uint16Array;
  /** If false, the bucket has no group indexes, and reveals.ts scans the words each time it groups them. */
  readonly canIndex: boolean;
  /** A plain bucket has only the letters a to z, each with its own key, so every word has just one spelling. */
  readonly isPlain: boolean;
  private everyWord?: WordSet;
  private keyBitsets?: readonly Bitset[];
  private readonly memos = new Map<unknown, unknown>();

  constructor(readonly parts: BucketParts) {
    this.language = parts.language;
    this.length = parts.length;
    this.size = parts.cells.length / parts.length;
    this.cells = parts.cells;
    this.keys = [...parts.characters.keys()];
    this.canIndex = this.size > 1 && this.cells.length * this.keys.length <= MAX_INDEXED_SIZE;
    const characters = [...parts.characters.values()];
    const all = characters.join('');
    this.isPlain = all === this.keys.join('') && /^[a-z]*$/.test(all);
    this.keyNumbers = new Uint16Array(Math.max(...codesOf(all)) + 1);
    characters.forEach((revealed, keyNumber) => {
      for (const code of codesOf(revealed)) this.keyNumbers[code] = keyNumber;
    });
  }

  get hasNonLetters(): boolean {
    return this.parts.characters.get(NOT_A_LETTER) !== '';
  }

  get words(): WordSet {
    this.everyWord ??= WordSet.where(this.size);
    return this.everyWord;
  }

  /** Each key has a bitset, which marks the words that contain it. */
  get wordsWithKey(): readonly Bitset[] {
    this.keyBitsets ??= this.parts.wordsWithKey ?? findWordsWithKey(this);
    return this.keyBitsets;
  }

  /** Estimates the most bytes of memory that the bucket can use once all its indexes are built. */
  get memory(): number {
    const { cells, size, length, keys, canIndex } = this;
    // Each word needs one bit for each key, or else an index entry, which costs more for longer words.
    return 2 * cells.byteLength + size * keys.length * (canIndex ? length / 2 : 1 / 8);
  }

  /** Memoizes `build` on this bucket, so that the result is freed together with the bucket. */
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

  /** Returns the distinct keys of a word, in the order in which they first occur in it. */
  keysIn(word: number): string[] {
    const cells = this.cells.subarray(word * this.length, (word + 1) * this.length);
    return [...new Set(Array.from(cells, (code) => this.keys[this.keyNumbers[code]]))].filter(Boolean);
  }

  entry(word: number): ListedEntry {
    const { clueOf, cluesAreMeanings, spellingOf } = this.parts;
    const [text, spelling] = [this.text(word), spellingOf?.(word)];
    return cluesAreMeanings ? { text, spelling, meaning: clueOf?.(word) } : { text, spelling, clue: clueOf?.(word) };
  }

  /** Returns the level that the list's Level column gives a word. */
  labelOf(word: number): Level | undefined {
    const label = this.parts.labels?.[word];
    return label ? LEVELS[label - 1] : undefined;
  }

  /** Finds a word's number by binary search. Returns undefined if the bucket does not contain the text. */
  find(text: string): number | undefined {
    const word = firstWhere(0, this.size, (other) => this.text(other) >= text);
    return word < this.size && this.text(word) === text ? word : undefined;
  }

  /** Returns the next word whose first `tiles` characters differ from those of `word`, or `size` if there is none. */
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

function findWordsWithKey({ cells, length, size, keys, keyNumbers }: Bucket): Bitset[] {
  const wordsWithKey = keys.map(() => new Int32Array(blocksFor(size)));
  // The bits of 32 words are collected in one block for each key, and then copied to the keys' bitsets.
  const block = new Int32Array(keys.length);
  for (let word = 0, cell = 0; word < size; word++) {
    for (const end = cell + length; cell < end; cell++) block[keyNumbers[cells[cell]]] |= 1 << word;
    if (word % 32 < 31 && word < size - 1) continue;
    for (let number = 0; number < keys.length; number++) wordsWithKey[number][word >>> 5] = block[number];
    block.fill(0);
  }
  return wordsWithKey;
}

/** Finds the first word that passes `test`, by binary search. Every later word up to `end` must also pass. */
function firstWhere(start: number, end: number, test: (word: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
