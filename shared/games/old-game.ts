import { alphabetOf } from '../words/alphabet';
import { isLetterGuess } from './hangman/state';
import type { Game } from './types';

/**
 * Migrates a Hangman game from item format 1, and returns any other game unchanged. Format 1 stored `missed` and the
 * debug groups, which are now computed, and named some keys differently: ぃ has become い. If an apostrophe was a key,
 * the word may still hide one, so the game keeps that key.
 */
export function upgradeGame(game: Game & { readonly missed?: unknown }): Game {
  if (game.missed === undefined) return game;
  const { missed: _, debug, guesses, hints = [], ...rest } = game;
  const { keyOf, retiredKeys } = alphabetOf(game.language);
  const renamed = (guess: string): string => (isLetterGuess(guess) && keyOf(guess)) || guess;
  const keys = { guesses: guesses.map(renamed), hints: hints.map(renamed), ...(retiredKeys && { retiredKeys }) };
  return { ...rest, ...keys, ...(debug && { debug: true }) };
}
