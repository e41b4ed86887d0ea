import { type Alphabet, alphabetOf } from './alphabet';
import { spell } from './entry';

const BLANKED_WORD = '___';

/** Replaces the entry wherever its clue has it as a whole word, as an example sentence does. */
export function withEntryBlanked(clue: string, entry: string, language: string): string {
  const alphabet = alphabetOf(language);
  const wanted = keysOf(partsOf(entry), alphabet).join('');
  const parts = partsOf(clue);
  const keys = keysOf(parts, alphabet);
  for (let first = 1; first < parts.length; first += 2) {
    // An entry can span several of the clue's words, as "ice cream" does.
    let [spelt, last] = [keys[first], first];
    while (spelt !== wanted && wanted.startsWith(spelt) && last + 1 < parts.length) spelt += keys[++last];
    if (spelt !== wanted) continue;
    parts.fill('', first, last)[last] = BLANKED_WORD;
    first = last;
  }
  return parts.join('');
}

/** Cuts a text into its words, which have the odd places, and what stands between them. */
function partsOf(text: string): string[] {
  // Compiling Unicode properties slows a cold start, so ASCII has its own pattern. In a script that is written with no
  // spaces, each character counts as a word.
  const word = /^[ -~]*$/.test(text)
    ? /([a-z0-9]+)/i
    : /([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}\u200c\u200d])+)/u;
  return text.split(word);
}

/** Spells each word in keys, so that neither capitals nor accents can hide it. What stands between words has none. */
function keysOf(parts: readonly string[], alphabet: Alphabet): string[] {
  return parts.map((part, place) => {
    let keys = '';
    if (place % 2 === 1) for (const character of spell(part, alphabet)) keys += alphabet.keyOf(character) || character;
    return keys;
  });
}
