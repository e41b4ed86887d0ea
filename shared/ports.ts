// Ports are the interfaces through which actions reach storage, word lists, the clock and randomness. The Lambdas
// implement them with AWS, and the on-device client implements them with the app's own storage.
import type { ResultsAnswer } from './api/types';
import type { Expiring, Item, Kind, Stored, StoredGame } from './items';
import type { Random } from './random';
import type { Bucket } from './words/bucket';
import type { Catalogue } from './words/catalogue';

/** The store is a key-value store with conditional writes. It treats an expired item as missing. */
export interface Store {
  read<Of extends Kind>(kind: Of, id: string): Promise<Stored[Of] | undefined>;
  /** Returns the items that exist, in the order of `ids`. An eventually consistent read costs half as much. */
  readMany<Of extends Kind>(
    kind: Of,
    ids: readonly string[],
    options?: { eventuallyConsistent: boolean },
  ): Promise<Stored[Of][]>;
  /** Writes a new item with a conditional write. Returns false if the ID is taken. */
  create<Of extends Kind>(kind: Of, item: Stored[Of] & Item): Promise<boolean>;
  /** Writes an item with optimistic locking. Returns false unless the stored version is `item.version - 1`. */
  replace<Of extends Kind>(kind: Of, item: Stored[Of] & Item): Promise<boolean>;
  /**
   * Adds a member to the set in a `results` item, and creates the item if needed. The write is idempotent. Returns
   * false if the set already has `maxMembers` other members.
   */
  addMember(item: Expiring, member: string, maxMembers: number): Promise<boolean>;
  /**
   * Adds a member to a room in one conditional write, so that a whole class can join at once without retrying. Returns
   * false unless the room is open, has fewer than `maxMembers`, and has neither this member nor this name.
   */
  addToRoom(code: string, joining: { member: string; nameKey: string }, maxMembers: number): Promise<boolean>;
  remove(kind: Kind, id: string): Promise<void>;
}

export interface WordLists {
  catalogue(): Promise<Catalogue>;
  /** Loads a bucket, which holds all of one list's entries of one length. */
  bucket(id: string): Promise<Bucket>;
}

export interface System {
  /** Returns the time in Unix milliseconds. */
  now(): number;
  /** Returns 22 random characters. */
  newId(): string;
  /** Hashes text to a string in the same form as an ID. On the backend, the hash is cryptographic. */
  digest(text: string): string;
  readonly random: Random;
}

/** A cache lasts between requests while a Lambda instance is warm. It may evict any entry at any time. */
export interface Cache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

export interface Ports {
  readonly store: Store;
  readonly lists: WordLists;
  readonly system: System;
  /** The game cache holds the unfinished games that this instance wrote most recently. */
  readonly gameCache: Cache<StoredGame>;
  readonly dailyCache: Cache<{ readonly daily: Stored['daily']; readonly until: number }>;
  readonly tallyCache: Cache<{ readonly results: ResultsAnswer; readonly until: number }>;
  /** The subject identifies the signed-in caller. It is absent on a backend with no sign-in. */
  readonly subject?: string;
}

/** A StorageError means that the same call may succeed later. Its message contains no secret, so it may be logged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}
