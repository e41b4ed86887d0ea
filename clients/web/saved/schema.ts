// Everyone who plays on this device has a profile, whose values are stored under `wickedwords.PROFILE.KEY`.
// Tabs share the storage, so each game and challenge has a key of its own.
import type { ChallengeAnswer, ChallengeMode, ChallengeRequest, DailyMode, Debug, GameAnswer } from '../../http';
import type { Choice } from '../platform';

export interface ProfileDetails {
  /** A position in the page's list of pictures. */
  readonly picture: number;
  readonly name?: string;
  readonly choice?: Choice;
  /** True if this player wants the keys in alphabetical order. */
  readonly isAlphabetical?: boolean;
  /** The list whose dailies this player follows. */
  readonly dailyList?: string;
  readonly calendarMode?: DailyMode;
  /** The IDs that the backend did not know when it was last asked. They are kept in case it finds them again. */
  readonly formerPlayers?: readonly string[];
}

/** The API gives only the last guess's groups, so the page keeps each guess's largest few and the one that was kept. */
export interface GuessGroups extends Debug {
  readonly turn: number;
  readonly guess: string;
  readonly pattern: string;
}

export interface SavedGame {
  readonly id: string;
  readonly address: string;
  readonly onDevice?: boolean;
  readonly openedAt: number;
  /** A copy of the game as last seen. One that was migrated from format 1 has none until it is opened. */
  readonly game?: GameAnswer;
  /** True if the game was migrated from format 1, where it was the one on the board. */
  readonly wasOnBoard?: boolean;
  /** True if the backend did not know the game when it was last asked. It is kept in case the backend finds it. */
  readonly isMissing?: boolean;
  readonly splits: readonly GuessGroups[];
  readonly draft?: string;
}

export type MadeChallenge = ChallengeRequest & ChallengeAnswer & { readonly madeAt?: number };

export interface QuizWord {
  readonly secret: string;
  readonly clue: string;
  /** True for a pasted line that could not be read, until the host has changed or accepted it. */
  readonly isDoubtful?: boolean;
}

/** A quiz that is being written. It has no `words` until the paste has been checked. */
export interface QuizDraft {
  readonly pasted: string;
  readonly words?: readonly QuizWord[];
  readonly isAmbiguous?: boolean;
  readonly title?: string;
  readonly mode: ChallengeMode;
  readonly language: string;
  /** If an answer is lost, sending the same ID again finds the quiz that was made. */
  readonly requestId?: string;
}

/** The type of the value under each of a profile's keys. */
export interface Schema {
  profile: ProfileDetails;
  /** The ID by which the backend knows this player. */
  player: string;
  /** Only the client reads and writes its queue of moves. */
  moves: unknown;
  /** Format 1 had no players, and counted one streak in the browser. */
  streak: { readonly lastWon: string; readonly days: number };
  quiz: QuizDraft;
  /** The name under which the player joined a room, by which the page can tell that its host has removed them. */
  [key: `room.${string}`]: string;
  [key: `game.${string}`]: SavedGame;
  [key: `challenge.${string}`]: MadeChallenge;
}
