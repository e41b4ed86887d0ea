import table from './alphabets.json';
import { findKey } from './letters';

export { NOT_A_LETTER } from './letters';

export const DEFAULT_LANGUAGE = 'en';

/** An alphabet is a language's keyboard. One key can reveal several characters, as "e" reveals "é" in French. */
export interface Alphabet {
  readonly language: string;
  /** The string has one character for each key, in the language's alphabetical order. */
  readonly keys: string;
  /** Some apostrophes were keys in item format 1, and a game in that format can still hide one. */
  readonly retiredKeys: string;
  isKey(text: string): boolean;
  /** Gives a lowercase character's key, `NOT_A_LETTER` for a non-letter, or undefined for a foreign letter. */
  keyOf(character: string): string | undefined;
}

/**
 * Each language's string starts with its keys, where `a-e` is a range. Each further space-separated part is a key,
 * followed by the extra characters that the key reveals.
 */
const LANGUAGES: Readonly<Record<string, string>> = table.languages;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/;
const APOSTROPHES = /[ʻʼ]/g;
/** The cache of each character's key is bounded, because players can send any character to a warm Lambda. */
const MAX_CACHED_CHARACTERS = 1000;
const alphabets = new Map<string, Alphabet>();

/** Returns the closest language that has an alphabet, so `pt-BR` gives `pt`. */
export function findLanguage(tag: string): string | undefined {
  const subtags = tag.toLowerCase().split('-');
  if (!LANGUAGE_TAG.test(subtags.join('-'))) return undefined;
  for (; subtags.length > 0; subtags.pop()) {
    if (Object.hasOwn(LANGUAGES, subtags.join('-'))) return subtags.join('-');
  }
  return undefined;
}

export function unknownLanguage(tag: string): string {
  return `No alphabet is known for the language "${tag}". Use a code such as en, es, fr or sr-Latn.`;
}

export function alphabetOf(tag: string): Alphabet {
  const known = alphabets.get(tag);
  if (known) return known;
  const language = findLanguage(tag);
  if (!language) throw new RangeError(unknownLanguage(tag));
  const alphabet = alphabets.get(language) ?? createAlphabet(language);
  alphabets.set(language, alphabet);
  return alphabet;
}

function createAlphabet(language: string): Alphabet {
  const [runs, ...exceptions] = LANGUAGES[language].split(' ');
  const allKeys = runs.replace(/(.)-(.)/gu, spellRun);
  const known = new Map([...allKeys].map((key) => [key, key]));
  for (const [key, ...others] of exceptions) for (const other of others) known.set(other, key);
  const keys = allKeys.replace(APOSTROPHES, '');
  const keySet = new Set(keys);
  const folded = new Map<string, string | undefined>(known);

  function keyOf(character: string): string | undefined {
    if (folded.has(character)) return folded.get(character);
    const key = findKey(character, known, table.variants);
    if (folded.size < MAX_CACHED_CHARACTERS) folded.set(character, key);
    return key;
  }

  const retiredKeys = allKeys.match(APOSTROPHES)?.join('') ?? '';
  return { language, keys, retiredKeys, isKey: (text) => keySet.has(text), keyOf };
}

function spellRun(_run: string, first: string, last: string): string {
  const [from, to] = [first, last].map((character) => character.codePointAt(0) as number);
  return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, step) => from + step));
}
