// These functions build a bucket's lookup tables, each in one pass over its words.
import { type Bitset, blocksFor, type WordSet } from './word-set';

export type Numbers = Uint8Array | Uint16Array | Int32Array;

/** Returns the smallest typed array that can hold whole numbers up to `largest`. */
export function arrayFor(largest: number): typeof Uint8Array | typeof Uint16Array | typeof Int32Array {
  if (largest < 2 ** 8) return Uint8Array;
  return largest < 2 ** 16 ? Uint16Array : Int32Array;
}

/** Each word has a row of `width` numbers, which lists the word's distinct keys and is padded with zeros. */
export interface KeyRows {
  readonly width: number;
  readonly rows: Numbers;
}

/** The tables are built from these fields of a `Bucket`. */
interface Letters {
  readonly cells: Numbers;
  readonly length: number;
  readonly size: number;
  readonly keys: readonly string[];
  readonly keyNumbers: Uint16Array;
}

export function findWordsWithKey({ cells, length, size, keys, keyNumbers }: Letters): Bitset[] {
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

export function findKeyRows({ cells, length, size, keys, keyNumbers }: Letters): KeyRows {
  const width = Math.min(length, keys.length);
  const rows = new (arrayFor(keys.length))(size * width);
  const lastWordWithKey = new Int32Array(keys.length).fill(-1);
  for (let word = 0, cell = 0; word < size; word++) {
    // Non-letters are marked as already seen, so that they are left out of the row.
    lastWordWithKey[0] = word;
    for (let next = word * width, end = cell + length; cell < end; cell++) {
      const keyNumber = keyNumbers[cells[cell]];
      const isNew = Number(lastWordWithKey[keyNumber] !== word);
      rows[next] = keyNumber * isNew;
      next += isNew;
      lastWordWithKey[keyNumber] = word;
    }
  }
  return { width, rows };
}

/** Orders a list's keys by how many entries contain each, from the most to the fewest. */
export function keyOrderOf(
  buckets: readonly (Letters & { words: WordSet; wordsWithKey: readonly Bitset[] })[],
): string {
  const counts = new Map<string, number>();
  for (const { keys, words, wordsWithKey } of buckets) {
    for (const [number, key] of keys.entries()) {
      counts.set(key, (counts.get(key) ?? 0) + words.countWithin(wordsWithKey[number]));
    }
  }
  return [...counts]
    .sort(([keyA, countA], [keyB, countB]) => countB - countA || (keyA < keyB ? -1 : 1))
    .map(([key]) => key)
    .join('');
}

/** Counts each word's misses for a player who guesses keys in `keyOrder` until the word is complete. */
export function findHardness({ size, keys, keyRows }: Letters & { keyRows: KeyRows }, keyOrder: string): Numbers {
  const order = [...keyOrder];
  const triesUntil = keys.map((key) => order.indexOf(key) + 1);
  const { width, rows } = keyRows;
  const hardness = new (arrayFor(order.length))(size);
  for (let word = 0; word < size; word++) {
    let tries = 0;
    let hits = 0;
    while (hits < width && rows[word * width + hits] !== 0) {
      tries = Math.max(tries, triesUntil[rows[word * width + hits++]]);
    }
    hardness[word] = tries - hits;
  }
  return hardness;
}
