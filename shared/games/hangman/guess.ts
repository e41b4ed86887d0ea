import { accept, type Outcome, refuse } from '../../outcome';
import { alphabetOf, NOT_A_LETTER } from '../../words/alphabet';
import { BLANK } from '../../words/entry';
import { normalise } from '../../words/text';
import type { HangmanGame } from '../types';

/** Spells a guess in keys, so that "É" is "e" and "Été" is "ete". */
export function readGuess(game: HangmanGame, text: string): Outcome<string> {
  const alphabet = alphabetOf(game.language);
  if (alphabet.isKey(text)) return accept(text);

  const typed = [...normalise(text, game.language)];
  const shown = [...game.pattern];
  if (typed.length !== 1 && typed.length !== shown.length) {
    return refuse('invalid_guess', `Guess one letter, or the whole word of ${shown.length} characters.`);
  }
  let guess = '';
  for (const [position, character] of typed.entries()) {
    const key = alphabet.keyOf(character);
    const isShownMark =
      key === NOT_A_LETTER && typed.length > 1 && character !== BLANK && character === shown[position];
    if (!key && !isShownMark) {
      const marks = typed.length > 1 ? ', with spaces and punctuation as the pattern shows them' : '';
      return refuse('invalid_guess', `Use the letters ${alphabet.keys}${marks}.`);
    }
    guess += key || character;
  }
  return accept(guess);
}

export function isLetterGuess(guess: string): boolean {
  return guess.length === ((guess.codePointAt(0) as number) > 0xffff ? 2 : 1);
}
