// Each of a bucket's lookup tables is built in one pass over its words, and is kept with `bucket.memoized`.
import type { Bucket, Numbers } from './bucket';

/** Returns the smallest typed array that can hold whole numbers up to `largest`. */
export function arrayFor(largest: number): typeof Uint8Array | typeof Uint16Array | typeof Int32Array {
  if (largest < 2 ** 8) return Uint8Array;
  return largest < 2 ** 16 ? Uint16Array : Int32Array;
}

/** Each word has a row of `width` numbers, which lists the word's distinct keys and is padded with zeros. */
export type KeyRows = { readonly width: number; readonly rows: Numbers };

export function findKeyRows({ cells, length, size, keys, keyNumbers }: Bucket): KeyRows {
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
export function keyOrderOf(buckets: readonly Bucket[]): string {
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

/** A word's hardness is the misses that it costs a player who guesses the list's keys from the commonest down. */
export function findHardness(bucket: Bucket): Numbers {
  const { size, keys, parts } = bucket;
  const order = [...(parts.keyOrder?.() ?? keyOrderOf([bucket]))];
  const triesUntil = keys.map((key) => order.indexOf(key) + 1);
  const { width, rows } = bucket.memoized(findKeyRows);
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
