import { accept, type Outcome, refuse } from '../../outcome';
import { type Alphabet, alphabetOf, NOT_A_LETTER } from '../../words/alphabet';
import { BLANK, spell } from '../../words/entry';
import { LIGATURES } from '../../words/letters';
import { lengthOf, printable, tidy } from '../../words/text';

interface Keys {
  readonly language: string;
  /** Keys that the language had when the game began, and has no longer. */
  readonly retiredKeys?: string;
}

/** What a player can see of a game. */
interface VisibleGame extends Keys {
  readonly pattern: string;
  readonly guesses: readonly string[];
  readonly hints: readonly string[];
}

/**
 * Spells a guess in keys, so that "É" is "e" and "Été" is "ete".
 * It reads only what the player can see, so a refusal tells nothing of the word.
 */
export function readGuess(game: Omit<VisibleGame, 'hints'>, text: string): Outcome<string> {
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
  // Two spellings of a word are one guess, and the first stands for both.
  const isSame = (earlier: string): boolean =>
    !isLetterGuess(earlier) && (spellingOf(earlier, alphabet) === spelling || tidy(earlier) === typed);
  return accept(game.guesses.find(isSame) ?? withMarksShown(typed, game.pattern, alphabet) ?? guess);
}

/** The usual whole word needs no spelling out: it is the game's first, and has one key for each tile. */
function isPlainWord(text: string, { pattern, guesses }: Omit<VisibleGame, 'hints'>, alphabet: Alphabet): boolean {
  const fits = text.length === pattern.length && /^[a-z_]+$/.test(pattern) && /^[a-z]+$/.test(text);
  return fits && [...text].every(alphabet.isKey) && guesses.every(isLetterGuess);
}

/** The keys of a guess with its spaces and punctuation, if those are just as the pattern shows them. */
function withMarksShown(typed: string, pattern: string, alphabet: Alphabet): string | undefined {
  const tiles = [...typed].map((character) => alphabet.keyOf(character) || character);
  const marksOf = (row: readonly string[]): string => row.map((tile) => (alphabet.keyOf(tile) ? BLANK : tile)).join('');
  return marksOf(tiles) === marksOf([...pattern]) ? tiles.join('') : undefined;
}

export function isLetterGuess(guess: string): boolean {
  return guess.length === ((guess.codePointAt(0) as number) > 0xffff ? 2 : 1);
}

/** What a whole-word guess may have in this character's place: mostly its key alone, and nothing for a non-letter. */
export function waysToType(character: string, alphabet: Alphabet): readonly string[] {
  const key = alphabet.keyOf(character) ?? NOT_A_LETTER;
  return LIGATURES[key] ?? (key && alphabet.retiredKeys.includes(key) ? [key, NOT_A_LETTER] : [key]);
}

function keysIn(text: string, alphabet: Alphabet): string[] {
  return [...text].map((character) => alphabet.keyOf(character) ?? NOT_A_LETTER);
}

/** The keys of a text with its ligatures written out: "Straße" and "STRASSE" have one spelling. */
export function spellingOf(text: string, alphabet: Alphabet): string {
  let spelling = '';
  for (const key of keysIn(text, alphabet)) spelling += LIGATURES[key]?.[0] ?? key;
  return spelling;
}

/** The length of a spelling with each of the language's ligatures on one tile. */
function fewestTiles(spelling: string, alphabet: Alphabet): number {
  let shortest = spelling;
  for (const [ligature, ways] of Object.entries(LIGATURES)) {
    if (alphabet.isKey(ligature)) for (const way of ways) shortest = shortest.replaceAll(way, ligature);
  }
  return lengthOf(shortest);
}

/** The keys that a game offers. */
export function keysOf({ language, retiredKeys = '' }: Keys): string {
  return alphabetOf(language).keys + retiredKeys;
}

/**
 * Brings a game of format 1 to today's keys. Letters share a key now as they did then, so only names change:
 * ぃ becomes い. Where an apostrophe was a key the game may hide one, and so it keeps that key.
 */
export function upgradeKeys<Old extends Omit<VisibleGame, 'pattern'>>(game: Old): Old & Keys {
  const { keyOf, retiredKeys } = alphabetOf(game.language);
  const renamed = (guess: string): string => (isLetterGuess(guess) && keyOf(guess)) || guess;
  return {
    ...game,
    guesses: game.guesses.map(renamed),
    hints: game.hints.map(renamed),
    ...(retiredKeys && { retiredKeys }),
  };
}
