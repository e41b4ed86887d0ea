import type { Random } from '../../random';
import type { Bitset } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';
import { MISS } from '../../words/column';
import { BLANK } from '../../words/entry';
import { codesOf } from '../../words/text';
import type { Group } from '../types';

/** A group before its pattern is spelt out, which most groups never need. */
export interface Part {
  readonly reveal: number;
  readonly count: number;
}

/** A key played on a pattern. */
export interface Split {
  readonly bucket: Bucket;
  readonly pattern: string;
  readonly key: string;
}

export interface Choice extends Split {
  readonly candidates: Bitset;
  /** The groups that may be kept. */
  readonly parts: readonly Part[];
  /** Those before this one. */
  readonly guesses: readonly string[];
  readonly chancesLeft: number;
}

export type Opponent = (choice: Choice, random: Random) => Part;

/** `counts` gives the number of words for each reveal. */
export function partsOf(counts: Int32Array): Part[] {
  const parts: Part[] = [];
  for (let reveal = 0; reveal < counts.length; reveal++) {
    if (counts[reveal] > 0) parts.push({ reveal, count: counts[reveal] });
  }
  return parts;
}

export function patternOf({ bucket, pattern, key }: Split, { reveal }: Part): string {
  if (reveal === MISS) return pattern;
  const { cells, length, keyNumbers } = bucket;
  const keyNumber = bucket.keys.indexOf(key);
  const start = bucket.column(key).samples[reveal] * length;
  const codes = codesOf(pattern);
  for (let position = 0; position < length; position++) {
    if (keyNumbers[cells[start + position]] === keyNumber) codes[position] = cells[start + position];
  }
  return String.fromCodePoint(...codes);
}

export function groupOf(split: Split, part: Part): Group {
  return { pattern: patternOf(split, part), count: part.count };
}

/** Wicked's three rules, rising: more words, then more blanks, then the greater pattern. */
export function compareGroups(a: Group, b: Group): number {
  return a.count - b.count || blanksIn(a.pattern) - blanksIn(b.pattern) || (a.pattern < b.pattern ? -1 : 1);
}

export function keepLargest(choice: Split & Pick<Choice, 'parts'>): Part {
  let largest: Part[] = [];
  for (const part of choice.parts) {
    if (largest.length === 0 || part.count > largest[0].count) largest = [part];
    else if (part.count === largest[0].count) largest.push(part);
  }
  // Patterns are spelt out only to break a tie.
  return largest.reduce((kept, part) =>
    compareGroups(groupOf(choice, part), groupOf(choice, kept)) > 0 ? part : kept,
  );
}

function blanksIn(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}
