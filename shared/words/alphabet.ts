import keysByLanguage from './alphabets.generated.json';
import { isLetter, letterCollator } from './letters';

export const DEFAULT_LANGUAGE = 'en';

/** The pseudo-key of all that is shown from the start: spaces, digits and punctuation. */
export const NOT_A_LETTER = '';

export interface Alphabet {
  readonly language: string;
  /** One character for each key, in the language's order. */
  readonly keys: string;
  isKey(text: string): boolean;
  /** The key that reveals a small character, `NOT_A_LETTER`, or undefined for a foreign letter. */
  keyOf(character: string): string | undefined;
}

const KEYS: Readonly<Record<string, string>> = keysByLanguage;
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/;
const ASCII_NON_LETTER = /^[ -@[-`{-~]$/;
/** Players can send any character, and a warm function must not grow with them. */
const MOST_FOLDS_KEPT = 1000;
const alphabets = new Map<string, Alphabet>();

/** The nearest language that has an alphabet: `pt-BR` gives `pt`. */
export function findLanguage(tag: string): string | undefined {
  const subtags = tag.toLowerCase().split('-');
  if (!LANGUAGE_TAG.test(subtags.join('-'))) return undefined;
  for (; subtags.length > 0; subtags.pop()) {
    if (Object.hasOwn(KEYS, subtags.join('-'))) return subtags.join('-');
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
  const keys = [...KEYS[language]];
  const keySet = new Set(keys);
  const folded = new Map<string, string | undefined>(keys.map((key) => [key, key]));
  let collator: Intl.Collator | undefined;

  function fold(character: string): string | undefined {
    // Plain text never loads Intl, which a cold start would feel.
    if (ASCII_NON_LETTER.test(character)) return NOT_A_LETTER;
    collator ??= letterCollator(language);
    if (!isLetter(character, collator)) return NOT_A_LETTER;
    return keys.find((key) => collator?.compare(key, character) === 0);
  }

  function keyOf(character: string): string | undefined {
    if (folded.has(character)) return folded.get(character);
    const key = fold(character);
    if (folded.size < MOST_FOLDS_KEPT) folded.set(character, key);
    return key;
  }

  return { language, keys: KEYS[language], isKey: (text) => keySet.has(text), keyOf };
}
