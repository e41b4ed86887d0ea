// What is stored, kind by kind. No new item passes 4 KB, which bounds what a call can cost.
import type { Game, Mode } from './games/types';

/** Stored with each item. Format 1 had only games, challenges and dailies, and kept more in a game. */
export const ITEM_FORMAT = 2;

export interface Expiring {
  readonly id: string;
  /** In seconds, as DynamoDB's TTL wants it. */
  readonly expiresAt: number;
}

export interface Item extends Expiring {
  /** Rises by one at each write, so that of two rival writes only one lands. A game's is its turn. */
  readonly version: number;
}

/** A game before it is anyone's. */
export interface Puzzle {
  readonly game: Game;
  readonly list?: string;
  /** The hash of the bucket that the game started with, whatever becomes of its list. */
  readonly bucket?: string;
  readonly daily?: string;
  readonly challenge?: string;
}

export interface StoredGame extends Item, Puzzle {
  readonly ticket?: Ticket;
  /** How a challenge's setter sees this game. */
  readonly name?: string;
  /** In milliseconds. Only a challenge's games have it. */
  readonly finishedAt?: number;
}

/** A game's claim to be counted, once, for its player. */
export interface Ticket {
  readonly player: string;
  readonly life: number;
  /** 1 for the player's first game. */
  readonly number: number;
}

export interface StoredChallenge extends Item {
  readonly game: Game;
  /** The digest of the setter's key. A format-1 challenge has none. */
  readonly keyDigest?: string;
  /** Set while its results are being removed, so that a deletion that fails half way can be finished. */
  readonly isDeleted?: true;
}

export interface StoredPlayer extends Item {
  /** Random. It tells this player from a deleted one with the same sign-in. */
  readonly life: number;
  /** The number of the last ticket. */
  readonly started: number;
  /** In hexadecimal, one bit for each ticket that is yet to be counted. The lowest is the last ticket's. */
  readonly uncounted: string;
  /** Those in progress, the last started first, and then the finished ones, the last finished first. */
  readonly games: readonly (readonly [id: string, ticket: number])[];
  readonly modes: Readonly<Partial<Record<Mode, { readonly played: number; readonly won: number }>>>;
  /** The one last added to comes first. */
  readonly streaks: readonly Streak[];
}

export interface Streak {
  readonly mode: Mode;
  readonly list: string;
  readonly best: number;
  /** The latest runs of days won, in days since 1970, in rising order. */
  readonly runs: readonly (readonly [first: number, last: number])[];
}

/** What one list's dailies in one mode have used. */
export interface DailyHistory extends Item {
  /** Random. The order of the entries follows from it. */
  readonly seed: string;
  /** How far that order has been followed. */
  readonly cursor: number;
  /** A short digest of each recent entry, the newest last, with nothing between them. */
  readonly recent: string;
  /** Each open date's place in the pool, so that its first players all store the same entry. */
  readonly chosen: Readonly<Record<string, number>>;
}

export interface Stored {
  readonly game: StoredGame;
  readonly challenge: StoredChallenge;
  readonly daily: Item & Puzzle;
  readonly history: DailyHistory;
  readonly player: StoredPlayer;
  /** A part of a puzzle's results. It is only ever added to, so it has no use for a version. */
  readonly results: Expiring & { readonly members: Iterable<string> };
  /** The deployment's one secret, from which signed-in players' game IDs follow. */
  readonly secret: Item & { readonly value: string };
}

export type Kind = keyof Stored;
