import type { DatedEntry } from './word-list';

export const DEFAULT_LIST = 'en';
export const MAX_LIST_NAME_LENGTH = 64;

/** Catalogues in formats 1 and 2 have no format number, and count Criss-Cross's words in separate fields. */
export const CATALOGUE_FORMAT = 3;

/** The catalogue describes all of a deployment's word lists, so that a request loads only the bucket that it needs. */
export interface Catalogue {
  readonly format: typeof CATALOGUE_FORMAT;
  readonly lists: readonly CataloguedList[];
}

export interface CataloguedList {
  readonly name: string;
  readonly language: string;
  readonly topic?: string;
  /** The dated entries are the dailies that the list's owner has set. */
  readonly datedEntries?: readonly DatedEntry[];
  /** The buckets are in ascending order of word length. */
  readonly buckets: readonly CataloguedBucket[];
}

export interface CataloguedBucket {
  /** The bucket is loaded by this ID. In S3, the ID is the SHA-256 hash of the bucket's bytes. */
  readonly id: string;
  readonly length: number;
  readonly words: number;
  /** Each mode maps to the count of words that it can play. A mode that can play none is absent. */
  readonly playable: Readonly<Record<string, PlayableCount | undefined>>;
}

export interface PlayableCount {
  readonly words: number;
  /** Each level maps to the count of words that a Level column gives it. */
  readonly labelled?: Readonly<Record<string, number>>;
  /** The histogram counts the unlabelled words that cost 0 misses, 1 miss, and so on. */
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
