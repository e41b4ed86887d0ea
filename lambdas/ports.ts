// All that an action may touch. Every storage call takes its request's signal, so none outlives the request.
import type { Game } from '../shared/games/types';
import type { Random } from '../shared/random';
import type { Bucket } from '../shared/words/bucket';
import type { Catalogue } from '../shared/words/catalogue';

/** A challenge and a daily are games that nobody plays: each player gets a copy. */
export type Kind = 'game' | 'challenge' | 'daily';

export interface StoredGame {
  readonly id: string;
  /** In seconds, as DynamoDB's TTL wants it. */
  readonly expiresAt: number;
  readonly game: Game;
  readonly list?: string;
  /** The hash of the bucket that the game started with, whatever becomes of its list. */
  readonly bucket?: string;
  readonly daily?: string;
}

export interface Games {
  /** A consistent read. What has expired is not found. */
  read(kind: Kind, id: string, signal: AbortSignal): Promise<StoredGame | undefined>;
  /** False if the ID is taken. */
  create(kind: Kind, stored: StoredGame, signal: AbortSignal): Promise<boolean>;
  /** False if the game is no longer at that turn, or has expired. */
  advance(stored: StoredGame, fromTurn: number, signal: AbortSignal): Promise<boolean>;
}

export interface WordLists {
  catalogue(signal: AbortSignal): Promise<Catalogue>;
  bucket(hash: string, signal: AbortSignal): Promise<Bucket>;
}

export interface System {
  /** In milliseconds. */
  now(): number;
  newId(): string;
  readonly random: Random;
}

export interface Ports {
  readonly games: Games;
  readonly lists: WordLists;
  readonly system: System;
}

/** A failure whose message is known to hold no secret, and may be logged. */
export class StorageError extends Error {
  override readonly name = 'StorageError';
}
