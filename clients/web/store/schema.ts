// All that the page keeps in localStorage. Tabs share it, so each game, move and challenge has a key of its own.
// A seat is a local profile: everyone who has played in this browser has one, with their player, games and challenges.
import type { ChallengeAnswer, ChallengeRequest } from '../../http';
import type { Choice } from './choice';
import type { OldStreak } from './daily';
import type { Failure } from './failure';
import type { GuessGroups, SavedGame, WaitingMove } from './moves';

export type MadeChallenge = ChallengeRequest & ChallengeAnswer & { readonly madeAt?: number };

export interface Profile {
  /** A position in the page's list of pictures. */
  readonly picture: number;
  readonly name?: string;
  /** True if this player wants the keys in alphabetical order. */
  readonly isAlphabetical?: boolean;
  /** The list whose dailies this player follows. */
  readonly dailyList?: string;
  /** The IDs that the backend did not know when it was last asked. They are kept in case it finds them again. */
  readonly formerPlayers?: readonly string[];
  /** True if this player has set a challenge or a quiz, and so has answers to keep from the others. */
  readonly isHost?: boolean;
  /** True once the player has said that they have kept their link, or has used it. */
  readonly hasLink?: boolean;
  /** True if the device was handed over since this player's link was last used. */
  readonly hasLeft?: boolean;
}

/** A game's moves are stored apart from it, so that no write of a game can overwrite a move. */
export type StoredGame = Omit<SavedGame, 'waiting' | 'unplayed'>;

/** A move waits until it is played, or until it has the reason why it was refused. */
export type StoredMove = WaitingMove & { readonly why?: Failure };

/** The type of the value under each key. */
export interface Schema {
  seat: string;
  /** True once the device has had more than one player. */
  isShared: boolean;
  settings: Choice;
  [key: `${string}.profile`]: Profile;
  [key: `${string}.player`]: string;
  [key: `${string}.streak`]: OldStreak;
  [key: `${string}.game.${string}`]: StoredGame;
  [key: `${string}.move.${string}`]: StoredMove;
  [key: `${string}.challenge.${string}`]: MadeChallenge;
  // These keys are from format 1, and are only read.
  gameId: string;
  sharedGames: [request: string, gameId: string][];
  dodges: { gameId: string; dodges: GuessGroups[] };
  streak: OldStreak;
}

export const FIRST_SEAT = 'first';
