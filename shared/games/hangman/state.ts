import { alphabetOf } from '../../words/alphabet';
import type { CommonState } from '../rules';

export interface HangmanState extends CommonState {
  readonly pattern: string;
  readonly maxMisses: number;
  readonly hints: readonly string[];
  /** An old game keeps the keys that its language's alphabet has since dropped. */
  readonly retiredKeys?: string;
}

export function isLetterGuess(guess: string): boolean {
  return guess.length === ((guess.codePointAt(0) as number) > 0xffff ? 2 : 1);
}

export function isWickedDaily({ opening }: CommonState): boolean {
  return opening?.par !== undefined;
}

/** Returns the keys that were given for free, followed by the guesses. */
export function playedIn({ opening, guesses }: Pick<HangmanState, 'opening' | 'guesses'>): readonly string[] {
  return opening ? [...opening.given, ...guesses] : guesses;
}

/** Returns the wrong guesses, which are the letters that the pattern lacks and every whole word that did not win. */
export function missedIn({ guesses, pattern, status, language }: HangmanState): string[] {
  const { keyOf } = alphabetOf(language);
  let shownKeys = '';
  for (const tile of pattern) shownKeys += keyOf(tile) ?? '';
  const winning = status === 'won' ? guesses.at(-1) : undefined;
  return guesses.filter((guess) => (isLetterGuess(guess) ? !shownKeys.includes(guess) : guess !== winning));
}

export function chancesSpent(game: HangmanState): number {
  return missedIn(game).length + game.hints.length;
}

export function chancesLeft(game: HangmanState): number {
  return game.maxMisses - chancesSpent(game);
}
