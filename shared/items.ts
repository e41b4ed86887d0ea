// Every kind of stored item is declared here. No new item exceeds 4 KB, which bounds what a request can cost.
import type { Origin } from './api/game-answer';
import type { Game, Mode } from './games/types';

/**
 * Every item is stored with its format. Format 1 had only games, challenges and dailies, and had more fields in a game.
 * Formats 3 and 4 only add fields and kinds or make them optional, so an item in format 2 or 3 is read as it is.
 */
export const ITEM_FORMAT = 4;

export interface Expiring {
  readonly id: string;
  /** The expiry time is in Unix seconds, as DynamoDB's TTL requires. */
  readonly expiresAt: number;
}

export interface Item extends Expiring {
  /** The version is used for optimistic locking, and increases by one with each write. A game's version is its turn. */
  readonly version: number;
}

/** A puzzle is a game's starting state and its source, before any player has started it. */
export interface Puzzle extends Origin {
  readonly game: Game;
  /** A game is pinned to its word bucket by this content hash, so changing the list does not affect the game. */
  readonly bucket?: string;
}

export interface StoredGame extends Item, Puzzle {
  readonly ticket?: Ticket;
  /** A challenge's creator sees this name beside the game's result. */
  readonly name?: string;
  /** The time of the start or the last move is in Unix milliseconds. Up to item format 3, no game has it. */
  readonly writtenAt?: number;
  /** Up to item format 3, a challenge's finished game has this time instead. */
  readonly finishedAt?: number;
}

/** A ticket is an idempotency token that lets a game be counted exactly once in its player's statistics. */
export interface Ticket {
  readonly player: string;
  readonly life: number;
  /** A player's tickets are numbered from 1. */
  readonly number: number;
}

export interface StoredChallenge extends Item {
  readonly game: Game;
  /** Only a hash of the creator's key is stored. A challenge in format 1 has no key. */
  readonly keyDigest?: string;
  /** The tombstone is set while the results are being removed, so that an interrupted deletion can be finished. */
  readonly isDeleted?: true;
}

export interface StoredPlayer extends Item {
  /** A random number distinguishes the player from a deleted player who had the same sign-in. */
  readonly life: number;
  /** The count of games started is also the number of the latest ticket. */
  readonly started: number;
  /** The hexadecimal bitset has a bit for each ticket that is not yet counted. The lowest bit is the latest ticket. */
  readonly uncounted: string;
  /** Unfinished games come first and finished games follow. Each part is ordered from the most recent. */
  readonly games: readonly (readonly [id: string, ticket: number])[];
  readonly modes: Readonly<Partial<Record<Mode, ModeRecord>>>;
  /** The most recently updated streak comes first. */
  readonly streaks: readonly Streak[];
  readonly deck?: Deck;
  /** A code is listed when the player makes or joins a room. The room itself says if that still holds. */
  readonly rooms?: readonly string[];
}

export interface ModeRecord {
  readonly played: number;
  readonly won: number;
  /** The histogram counts the games won, by chances spent. Games that were won before item format 3 are not in it. */
  readonly misses?: Readonly<Record<string, number>>;
}

/** A deck deals a player's words in a shuffled order, so that games in a row with the same options repeat nothing. */
export interface Deck {
  /** The key is a short hash of the options that the deck is for. */
  readonly key: string;
  /** The random seed determines the order. */
  readonly seed: string;
  /** A game's place in the order is its ticket's number minus this one. */
  readonly offset: number;
}

export interface Streak {
  readonly mode: Mode;
  readonly list: string;
  readonly best: number;
  /** Each run is a range of consecutive days won, in days since 1970. The latest runs are kept, in ascending order. */
  readonly runs: readonly (readonly [first: number, last: number])[];
  /** Only the latest days whose daily was lost are kept. */
  readonly losses?: readonly number[];
}

/** A history records the dailies that were drawn for one list and mode, so that entries do not repeat soon. */
export interface DailyHistory extends Item {
  /** The random seed determines the shuffled order of the entries. */
  readonly seed: string;
  /** The cursor is the position that the draws have reached in the shuffled order. */
  readonly cursor: number;
  /** The string concatenates a short hash of each recently used entry, with the newest last. */
  readonly recent: string;
  /** Each open date maps to the number of its daily, so that concurrent requests all store the same one. */
  readonly chosen: Readonly<Record<string, number>>;
}

/** A room's ID is its code. Its words and its members' names are items of their own, so that no item passes 4 KB. */
export interface StoredRoom extends Item {
  /** The random secret salts the IDs of the room's members, games and other items. */
  readonly secret: string;
  /** The host is named by the member ID that she has or would have. It goes when her player is deleted. */
  readonly host?: string;
  readonly title?: string;
  readonly mode: Mode;
  readonly isOpen: boolean;
  /** A quiz has this number of words. */
  readonly rounds?: number;
  /** A league follows the daily of this list. */
  readonly list?: string;
  readonly memberIds: readonly string[];
  /** Each of `memberIds` has a hash of its name at the same index, or an empty string if that member has left. */
  readonly nameKeys: readonly string[];
  /** The tombstone is set while the other items are being removed, so that an interrupted deletion can be finished. */
  readonly isDeleted?: true;
}

export interface StoredMember extends Item {
  readonly name: string;
  readonly player: string;
}

export interface Stored {
  readonly game: StoredGame;
  readonly challenge: StoredChallenge;
  readonly daily: Item & Puzzle;
  readonly history: DailyHistory;
  readonly player: StoredPlayer;
  readonly room: StoredRoom;
  readonly member: StoredMember;
  /** A round is one word of a quiz, as a game that nobody has started. */
  readonly round: Item & { readonly game: Game };
  /** A results item is one shard or page of a puzzle's results. It is only added to, so it needs no version. */
  readonly results: Expiring & { readonly members: Iterable<string> };
  /** The deployment has one secret, which salts the IDs of signed-in players' dailies and challenges. */
  readonly secret: Item & { readonly value: string };
}

export type Kind = keyof Stored;
