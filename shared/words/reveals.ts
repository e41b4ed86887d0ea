// What a key reveals in a word is which of its characters show, and where. Words are grouped by it.
import type { Bucket } from './bucket';
import { BLANK_CODE } from './entry';
import type { Group, KeyIndex } from './groups';
import { arrayFor } from './tables';
import type { WordSet } from './word-set';

/** Room for the tiles of the longest entry. */
const TILES_MASK = 0x7f;

/** With room to work in: one slot for each group, which each use leaves empty. */
interface IndexWithScratch extends KeyIndex {
  readonly counts: Int32Array;
  readonly lists: (number[] | undefined)[];
}

/** For each key of a bucket: its index or, until there is one, how many words have been read without. */
function newIndexStates(): (IndexWithScratch | number)[] {
  return [];
}

/** The groups of those words that hold the key. */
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

/** Those of `holders` in which the key reveals just what it does in `model`. */
export function wordsWithSameReveal(model: number, words: WordSet, bucket: Bucket, keyNumber: number): WordSet {
  const groupOf = indexFor(words.size, bucket, keyNumber)?.groupOf;
  if (groupOf) return words.withValue(groupOf, groupOf[model]);
  return words.filter((word) => compareReveals(word, model, bucket, keyNumber) === 0);
}

/** The words of each group that has more than `tooFew` words, the miss too. */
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
  // Each list is made at its full size, and filled from its end.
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

/** Orders two words by the patterns that the key alone would give them. */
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

/** An index is built only once as many words have been read as it would take, so a single game pays for none. */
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

/** Reads every word, and finds its group in a hash table. `groupOf` has each word's index in `groups`. */
function groupByScanning(
  words: readonly number[],
  bucket: Bucket,
  keyNumber: number,
): { groups: Group[]; groupOf: Int32Array } {
  const groups: { count: number; tiles: number; sample: number }[] = [];
  const groupOf = new Int32Array(words.length);
  // At most half full. A slot holds a group's hash and its number counted from 1, or two zeros.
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

/** Equal for equal reveals. Its lowest bits are the number of tiles shown, which would take another reading. */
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
