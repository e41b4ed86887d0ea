import { type Column, MISS } from './column';
import { zeros } from './numbers';

/** A set of words, with one bit for each word of a bucket. */
export type Bitset = Int32Array;

/** Numbers of words in a bucket, in rising order. */
export type Words = Int32Array;

export function allBits(count: number): Bitset {
  const bits = zeros(Math.ceil(count / 32)).fill(-1);
  bits[bits.length - 1] = -1 >>> (-count & 31);
  return bits;
}

/** Keeps the words that hold the column's key or, with `wanted` false, those that lack it. */
export function keepHolders(bits: Bitset, { holders }: Column, wanted: boolean): void {
  const flip = wanted ? 0 : -1;
  for (let block = 0, blocks = bits.length; block < blocks; block++) bits[block] &= holders[block] ^ flip;
}

/** Keeps the words for which the column's key shows just what it shows in `model`. */
export function keepReveal(bits: Bitset, { reveals }: Column, model: number): void {
  const reveal = reveals[model];
  for (let block = 0, blocks = bits.length; block < blocks; block++) {
    let kept = 0;
    for (let rest = bits[block]; rest !== 0; rest ^= rest & -rest) {
      kept |= rest & -rest & -Number(reveals[lowestWord(block, rest)] === reveal);
    }
    bits[block] = kept;
  }
}

export function keepWhere(bits: Bitset, test: (word: number) => boolean): void {
  for (const word of wordsIn(bits)) if (!test(word)) bits[word >>> 5] ^= 1 << word;
}

export function firstWhere(bits: Bitset, test: (word: number) => boolean): number | undefined {
  for (let block = 0; block < bits.length; block++) {
    for (let rest = bits[block]; rest !== 0; rest ^= rest & -rest) {
      if (test(lowestWord(block, rest))) return lowestWord(block, rest);
    }
  }
  return undefined;
}

/** How many of the words give each reveal. Those that lack the key are counted 32 at a time. */
export function countReveals(bits: Bitset, { reveals, samples, holders }: Column): Int32Array {
  const counts = zeros(samples.length);
  let misses = 0;
  for (let block = 0, blocks = bits.length; block < blocks; block++) {
    if (bits[block] === 0) continue;
    misses += countBits(bits[block] & ~holders[block]);
    for (let rest = bits[block] & holders[block]; rest !== 0; rest ^= rest & -rest) {
      counts[reveals[lowestWord(block, rest)]]++;
    }
  }
  counts[MISS] = misses;
  return counts;
}

export function wordsIn(bits: Bitset): Words {
  let count = 0;
  for (let block = 0; block < bits.length; block++) count += countBits(bits[block]);
  const words = zeros(count);
  for (let block = 0, next = 0; next < count; block++) {
    for (let rest = bits[block]; rest !== 0; rest ^= rest & -rest) words[next++] = lowestWord(block, rest);
  }
  return words;
}

function lowestWord(block: number, bits: number): number {
  return (block << 5) | (31 - Math.clz32(bits & -bits));
}

function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
