import type { Group, Mode } from '../../http';

export interface Settings {
  readonly mode: Mode;
  readonly list?: string;
  readonly length?: number;
  readonly maxMisses?: number;
}

/** How one guess split the words. The API gives only the last guess's groups, so the page keeps them. */
export interface Dodge {
  readonly turn: number;
  readonly guess: string;
  readonly pattern: string;
  readonly wordsLeft: number;
  readonly groups: readonly Group[];
}

interface Saved {
  settings: Settings;
  gameId: string;
  /** This player's game of each recent daily and challenge, so that a second visit resumes it. */
  sharedGames: [key: string, gameId: string][];
  dodges: { gameId: string; dodges: readonly Dodge[] };
  streak: { lastWon: string; days: number };
}

// A browser may refuse storage. The game then goes on, and only forgets on a reload.
const fallback: Partial<Saved> = {};

export function load<Key extends keyof Saved>(key: Key): Saved[Key] | undefined {
  try {
    return JSON.parse(localStorage.getItem(`wickedwords.${key}`) ?? '');
  } catch {
    return fallback[key];
  }
}

export function save<Key extends keyof Saved>(key: Key, value: Saved[Key]): void {
  try {
    localStorage.setItem(`wickedwords.${key}`, JSON.stringify(value));
  } catch {
    fallback[key] = value;
  }
}
