// All that an action may touch. Lambda supplies it from AWS, and the on-device client from the app's storage.
import type { ResultsAnswer } from './api/types';
import type { Expiring, Item, Kind, Puzzle, Stored, StoredGame } from './items';
import type { Random } from './random';
import type { Bucket } from './words/bucket';
import type { Catalogue } from './words/catalogue';

/** An item that has expired counts as missing. */
export interface Store {
  read<Of extends Kind>(kind: Of, id: string): Promise<Stored[Of] | undefined>;
  /** Those that exist, in the order asked for. A read that may be a second old costs half. */
  readMany<Of extends Kind>(
    kind: Of,
    ids: readonly string[],
    options?: { eventuallyConsistent: boolean },
  ): Promise<Stored[Of][]>;
  /** False if the ID is taken. */
  create<Of extends Kind>(kind: Of, item: Stored[Of] & Item): Promise<boolean>;
  /** False unless the stored item has the version before this one. */
  replace<Of extends Kind>(kind: Of, item: Stored[Of] & Item): Promise<boolean>;
  /** Adds to the set in a `results` item, which it makes if need be. False if that has `most` others already. */
  addMember(item: Expiring, member: string, maxMembers: number): Promise<boolean>;
  remove(kind: Kind, id: string): Promise<void>;
}

export interface WordLists {
  catalogue(): Promise<Catalogue>;
  bucket(id: string): Promise<Bucket>;
}

export interface System {
  /** In milliseconds. */
  now(): number;
  /** 22 random characters. */
  newId(): string;
  /** In the same form as an ID. On the backend, the text cannot be worked out from it. */
  digest(text: string): string;
  readonly random: Random;
}

/** What a warm function keeps from one request to the next. It may forget anything at any time. */
export interface Cache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  delete(key: string): void;
}

export interface Ports {
  readonly store: Store;
  readonly lists: WordLists;
  readonly system: System;
  /** The games in progress that this instance last wrote. */
  readonly gameCache: Cache<StoredGame>;
  readonly dailyCache: Cache<Puzzle>;
  readonly tallyCache: Cache<{ readonly results: ResultsAnswer; readonly until: number }>;
  /** Who is calling, behind a sign-in. */
  readonly subject?: string;
}

/** Storage failed, and the same call may work later. Its message holds no secret, and may be logged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}
