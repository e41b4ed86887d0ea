export const DEFAULT_LIST = 'en';
export const MAX_LIST_NAME_LENGTH = 64;

/** Everything that a deployment knows of its lists without loading a bucket. */
export interface Catalogue {
  readonly lists: readonly CataloguedList[];
}

export interface CataloguedList {
  readonly name: string;
  readonly language: string;
  /** In rising order of length. */
  readonly buckets: readonly CataloguedBucket[];
}

export interface CataloguedBucket extends LengthCount {
  /** The SHA-256 of the stored bucket, which is also its name. */
  readonly hash: string;
}

export interface LengthCount {
  readonly length: number;
  readonly words: number;
  readonly crissCrossWords: number;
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
