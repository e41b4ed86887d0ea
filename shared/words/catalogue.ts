import type { Entry } from './entry';

export const DEFAULT_LIST = 'en';
export const MAX_LIST_NAME_LENGTH = 64;

/** Formats 1 and 2 have no number, and counted Criss-Cross's words in fields of their own. */
export const CATALOGUE_FORMAT = 3;

/** Everything that a deployment knows about its lists without loading a bucket. */
export interface Catalogue {
  readonly format: typeof CATALOGUE_FORMAT;
  readonly lists: readonly CataloguedList[];
}

export interface CataloguedList {
  readonly name: string;
  readonly language: string;
  readonly topic?: string;
  /** The entries that are the daily of a date, by YYYY-MM-DD. */
  readonly dated?: Readonly<Record<string, Entry>>;
  /** In rising order of length. */
  readonly buckets: readonly CataloguedBucket[];
}

export interface CataloguedBucket {
  /** The name under which the bucket is loaded. In S3 it is the SHA-256 of the bucket's bytes. */
  readonly id: string;
  readonly length: number;
  readonly words: number;
  /** The words that each mode can play. A mode that can play none of them is absent. */
  readonly playable: Readonly<Record<string, PlayableCount | undefined>>;
}

export interface PlayableCount {
  readonly words: number;
  /** How many of the words cost 0 misses, 1 miss, and so on. Only a mode that draws a word needs it. */
  readonly byHardness?: readonly number[];
}

export function bucketKey(hash: string): string {
  return `buckets/${hash}`;
}

export function catalogueKey(hash: string): string {
  return `catalogues/${hash}`;
}

export function noWordOfLength(length: number, lengths: Iterable<number>): string {
  return `The list has no word of length ${length}. Its lengths are ${[...lengths].join(', ')}.`;
}
