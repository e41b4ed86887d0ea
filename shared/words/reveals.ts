// A word's reveal is the characters that a key shows in it, and their positions. Words are grouped by their reveals.
import type { Bucket, Group, KeyIndex } from './bucket';
import { BLANK_CODE } from './entry';
import { arrayFor } from './tables';
import type { WordSet } from './word-set';

/** Seven bits are enough to count the tiles of the longest entry. */
const TILES_MASK = 0x7f;

/** The scratch arrays have one slot for each group. They are reused, so every use must leave them empty. */
interface IndexWithScratch extends KeyIndex {
  readonly counts: Int32Array;
  readonly lists: (number[] | undefined)[];
}

/** For each key, a bucket remembers its index or, until that is built, how many words were scanned without it. */
function newIndexStates(): (IndexWithScratch | number)[] {
  return [];
}

/** Returns the groups of the words that contain the key. */
export function hitsAmong(words: WordSet, bucket: Bucket, keyNumber: number): readonly Group[] {
  const index = indexFor(words.size, bucket, keyNumber);
  if (!index) return groupByScanning(words.within(bucket.wordsWithKey[keyNumber]).toArray(), bucket, keyNumber).groups;
  const { hits, groupOf, counts } = index;
  if (words.size === bucket.size) return hits;
  return words.tally(bucket.wordsWithKey[keyNumber], groupOf, counts).map((group) => {
    const count = counts[group];
    counts[group] = 0;
    return { count, tiles: hits[group - 1].tiles, sample: hits[group - 1].sample };
  });
}

/** Returns the words in which the key reveals the same as in `model`. All of `words` must contain the key. */
export function wordsWithSameReveal(model: number, words: WordSet, bucket: Bucket, keyNumber: number): WordSet {
  const groupOf = indexFor(words.size, bucket, keyNumber)?.groupOf;
  if (groupOf) return words.withValue(groupOf, groupOf[model]);
  return words.filter((word) => compareReveals(word, model, bucket, keyNumber) === 0);
}

/** Partitions words by their reveal, including the miss group. Groups of `tooFew` words or fewer are left out. */
export function partition(words: readonly number[], bucket: Bucket, keyNumber: number, tooFew: number): number[][] {
  const keyIndex = indexFor(words.length, bucket, keyNumber);
  if (!keyIndex) {
    const { groups, groupOf } = groupByScanning(words, bucket, keyNumber);
    const found = groups.map((): number[] => []);
    for (let index = 0; index < words.length; index++) found[groupOf[index]].push(words[index]);
    return found.filter((list) => list.length > tooFew);
  }
  const { groupOf, counts, lists } = keyIndex;
  for (let index = 0; index < words.length; index++) counts[groupOf[words[index]]]++;
  const found: number[][] = [];
  // Each group's array is allocated at its final size and filled from the end.
  for (let index = words.length - 1; index >= 0; index--) {
    const group = groupOf[words[index]];
    const slot = --counts[group];
    let list = lists[group];
    if (!list) {
      if (slot < tooFew) continue;
      list = new Array(slot + 1);
      lists[group] = list;
      found.push(list);
    }
    list[slot] = words[index];
  }
  for (const list of found) lists[groupOf[list[0]]] = undefined;
  return found;
}

/** Orders two words by the patterns that they would show if only this key were guessed. */
export function compareReveals(a: number, b: number, { cells, length, keyNumbers }: Bucket, keyNumber: number): number {
  for (let position = 0; position < length; position++) {
    const codeA = cells[a * length + position];
    const codeB = cells[b * length + position];
    if (codeA === codeB) continue;
    const order =
      (keyNumbers[codeA] === keyNumber ? codeA : BLANK_CODE) - (keyNumbers[codeB] === keyNumber ? codeB : BLANK_CODE);
    if (order !== 0) return order;
  }
  return 0;
}

/** A key's index is built only once scans have cost as much as building it, so a single game rarely pays for one. */
function indexFor(words: number, bucket: Bucket, keyNumber: number): IndexWithScratch | undefined {
  if (!bucket.canIndex) return undefined;
  const known = bucket.memoized(newIndexStates);
  const state = known[keyNumber] ?? 0;
  if (typeof state !== 'number') return state;
  if (state < bucket.size && !bucket.parts.keyIndex) {
    known[keyNumber] = state + words;
    return undefined;
  }
  const { hits, groupOf } = bucket.parts.keyIndex?.(keyNumber) ?? buildKeyIndex(bucket, keyNumber);
  const slots = hits.length + 1;
  known[keyNumber] = { hits, groupOf, counts: new Int32Array(slots), lists: new Array(slots).fill(undefined) };
  return known[keyNumber];
}

export function buildKeyIndex(bucket: Bucket, keyNumber: number): KeyIndex {
  const words = bucket.words.within(bucket.wordsWithKey[keyNumber]).toArray();
  const { groups: hits, groupOf: hitGroupOf } = groupByScanning(words, bucket, keyNumber);
  const groupOf = new (arrayFor(hits.length))(bucket.size);
  for (let index = 0; index < words.length; index++) groupOf[words[index]] = hitGroupOf[index] + 1;
  return { hits, groupOf };
}

/** Groups words by scanning them into a hash table. `groupOf` gives each word's index in `groups`. */
function groupByScanning(
  words: readonly number[],
  bucket: Bucket,
  keyNumber: number,
): { groups: Group[]; groupOf: Int32Array } {
  const groups: { count: number; tiles: number; sample: number }[] = [];
  const groupOf = new Int32Array(words.length);
  // The table is probed linearly, and is at most half full. A slot is two zeros, or a hash and a group number from 1.
  const slotBits = 33 - Math.clz32(words.length);
  const table = new Int32Array(2 << slotBits);
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const hash = hashReveal(word, bucket, keyNumber);
    let slot = 2 * (hash >>> (32 - slotBits));
    while (table[slot + 1] !== 0) {
      if (table[slot] === hash && compareReveals(word, groups[table[slot + 1] - 1].sample, bucket, keyNumber) === 0)
        break;
      slot = (slot + 2) % table.length;
    }
    if (table[slot + 1] === 0) {
      table[slot] = hash;
      table[slot + 1] = groups.push({ count: 0, tiles: hash & TILES_MASK, sample: word });
    }
    groupOf[index] = table[slot + 1] - 1;
    groups[groupOf[index]].count++;
  }
  return { groups, groupOf };
}

/** Hashes a word's reveal. The lowest bits hold the number of tiles shown, which saves a second scan of the word. */
function hashReveal(word: number, { cells, length, keyNumbers }: Bucket, keyNumber: number): number {
  let hash = 0;
  let tiles = 0;
  for (let cell = word * length, end = cell + length; cell < end; cell++) {
    const isShown = Number(keyNumbers[cells[cell]] === keyNumber);
    hash = Math.imul(hash + (cells[cell] & -isShown), 0x9e3779b1);
    tiles += isShown;
  }
  return (hash & ~TILES_MASK) | tiles;
}
