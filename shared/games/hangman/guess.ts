import { accept, type Outcome, refuse } from '../../outcome';
import { type Alphabet, alphabetOf, NOT_A_LETTER } from '../../words/alphabet';
import { BLANK, spell } from '../../words/entry';
import { LIGATURES } from '../../words/letters';
import { lengthOf, printable, tidy } from '../../words/text';
import { type HangmanState, isLetterGuess } from './state';

/** A player can see all of these fields of a game. */
type VisibleGame = Pick<HangmanState, 'language' | 'retiredKeys' | 'pattern' | 'guesses'>;

/**
 * Normalises a guess to the alphabet's keys, so that "É" becomes "e" and "Été" becomes "ete". It reads only what the
 * player can see, so a refusal reveals nothing about the word.
 */
export function readGuess(game: VisibleGame, text: string): Outcome<string> {
  const alphabet = alphabetOf(game.language);
  if (alphabet.isKey(text) || isPlainWord(text, game, alphabet)) return accept(text);
  const typed = spell(text, alphabet, game.pattern);
  const { retiredKeys = '' } = game;
  if (retiredKeys && typed === "'") return accept(retiredKeys.includes(text) ? text : retiredKeys[0]);

  if ([...typed].some((character) => character === BLANK || alphabet.keyOf(character) === undefined)) {
    return refuse('invalid_guess', `Use the letters ${keysOf(game)}.`);
  }
  if (printable(typed) !== typed) return refuse('invalid_guess', 'A guess cannot hold a control character.');
  const guess = keysIn(typed, alphabet).join('');
  if (lengthOf(guess) === 1 && !/[\p{N}\p{P}\p{S}]/u.test(typed)) return accept(guess);

  const letters = [...game.pattern].filter((tile) => tile === BLANK || alphabet.keyOf(tile)).length;
  const spelling = spellingOf(guess, alphabet);
  const maxTiles = lengthOf(spelling) + (retiredKeys ? typed.split("'").length - 1 : 0);
  if (guess === '' || letters > maxTiles || letters < fewestTiles(spelling, alphabet)) {
    return refuse('invalid_guess', `Guess one letter, or the whole word of ${letters} letters.`);
  }
  // Two spellings of one word count as the same guess, so the earlier spelling is reused.
  const isSame = (earlier: string): boolean =>
    !isLetterGuess(earlier) && (spellingOf(earlier, alphabet) === spelling || tidy(earlier) === typed);
  return accept(game.guesses.find(isSame) ?? withMarksShown(typed, game.pattern, alphabet) ?? guess);
}

/** A game's first whole word needs no normalising if it is in a to z, with one key for each tile. */
function isPlainWord(text: string, { pattern, guesses }: VisibleGame, alphabet: Alphabet): boolean {
  const fits = text.length === pattern.length && /^[a-z_]+$/.test(pattern) && /^[a-z]+$/.test(text);
  return fits && [...text].every(alphabet.isKey) && guesses.every(isLetterGuess);
}

/** Returns a guess as keys with its spaces and punctuation kept, or undefined if those do not match the pattern's. */
function withMarksShown(typed: string, pattern: string, alphabet: Alphabet): string | undefined {
  const tiles = [...typed].map((character) => alphabet.keyOf(character) || character);
  const marksOf = (row: readonly string[]): string => row.map((tile) => (alphabet.keyOf(tile) ? BLANK : tile)).join('');
  return marksOf(tiles) === marksOf([...pattern]) ? tiles.join('') : undefined;
}

/** In a whole-word guess, a letter is usually typed as its key, and a non-letter is omitted. */
export function waysToType(character: string, alphabet: Alphabet): readonly string[] {
  const key = alphabet.keyOf(character) ?? NOT_A_LETTER;
  return LIGATURES[key] ?? (key && alphabet.retiredKeys.includes(key) ? [key, NOT_A_LETTER] : [key]);
}

function keysIn(text: string, alphabet: Alphabet): string[] {
  return [...text].map((character) => alphabet.keyOf(character) ?? NOT_A_LETTER);
}

/** Converts text to keys and expands its ligatures, so that "Straße" and "STRASSE" have the same spelling. */
export function spellingOf(text: string, alphabet: Alphabet): string {
  let spelling = '';
  for (const key of keysIn(text, alphabet)) spelling += LIGATURES[key]?.[0] ?? key;
  return spelling;
}

/** Returns the length that a spelling would have if each of the language's ligatures took one tile. */
function fewestTiles(spelling: string, alphabet: Alphabet): number {
  let shortest = spelling;
  for (const [ligature, ways] of Object.entries(LIGATURES)) {
    if (alphabet.isKey(ligature)) for (const way of ways) shortest = shortest.replaceAll(way, ligature);
  }
  return lengthOf(shortest);
}

/** Returns the keys on a game's keyboard. */
export function keysOf({ language, retiredKeys = '' }: VisibleGame): string {
  return alphabetOf(language).keys + retiredKeys;
}
