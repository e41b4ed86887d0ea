// Each of a bucket's lookup tables is built when it is first needed, and is kept with `bucket.memoized`.
import type { Bucket, Numbers } from './bucket';

/** Returns the smallest typed array that can hold whole numbers up to `largest`. */
export function arrayFor(largest: number): typeof Uint8Array | typeof Uint16Array | typeof Int32Array {
  if (largest < 2 ** 8) return Uint8Array;
  return largest < 2 ** 16 ? Uint16Array : Int32Array;
}

/** Each word has a row of `length` numbers, which lists the word's distinct keys and is padded with zeros. */
function newKeyRows({ cells, keys }: Bucket): Numbers {
  return new (arrayFor(keys.length))(cells.length);
}

/** Counts the words that contain each key. A row is filled when it is first read, so no move pays for a whole bucket. */
export function countKeysAmong(words: readonly number[], bucket: Bucket, counts: Int32Array): void {
  const rows = bucket.memoized(newKeyRows);
  counts.fill(0);
  for (let index = 0; index < words.length; index++) {
    const start = words[index] * bucket.length;
    if (rows[start] === 0) fillRow(rows, start, bucket);
    for (let slot = start, end = start + bucket.length; slot < end; slot++) counts[rows[slot]]++;
  }
}

function fillRow(rows: Numbers, start: number, { cells, length, keyNumbers }: Bucket): void {
  for (let cell = start; cell < start + length; cell++) {
    let slot = start;
    while (rows[slot] !== 0 && rows[slot] !== keyNumbers[cells[cell]]) slot++;
    rows[slot] = keyNumbers[cells[cell]];
  }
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
  const { size, length, cells, keys, keyNumbers, parts } = bucket;
  const order = [...(parts.keyOrder?.() ?? keyOrderOf([bucket]))];
  const triesUntil = Int32Array.from(keys, (key) => order.indexOf(key) + 1);
  const hardness = new (arrayFor(order.length))(size);
  const lastWordWithKey = new Int32Array(keys.length).fill(-1);
  for (let word = 0, cell = 0; word < size; word++) {
    let tries = 0;
    let hits = 0;
    for (const end = cell + length; cell < end; cell++) {
      const keyNumber = keyNumbers[cells[cell]];
      tries = Math.max(tries, triesUntil[keyNumber]);
      hits += Number(keyNumber !== 0 && lastWordWithKey[keyNumber] !== word);
      lastWordWithKey[keyNumber] = word;
    }
    hardness[word] = tries - hits;
  }
  return hardness;
}
