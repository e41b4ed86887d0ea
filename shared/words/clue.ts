import { type Alphabet, alphabetOf } from './alphabet';
import { spell } from './entry';

const BLANKED_WORD = '___';

/** Replaces the entry wherever its clue has it as a whole word, as an example sentence does. */
export function withEntryBlanked(clue: string, entry: string, language: string): string {
  const alphabet = alphabetOf(language);
  const wanted = wordsIn(entry, alphabet)
    .map(({ keys }) => keys)
    .join('');
  const words = wordsIn(clue, alphabet);
  let blanked = '';
  let copiedUpTo = 0;
  for (let first = 0; first < words.length; first++) {
    // An entry can span several of the clue's words, as "ice cream" does.
    let [keys, last] = [words[first].keys, first];
    while (keys.length < wanted.length && wanted.startsWith(keys) && last + 1 < words.length)
      keys += words[++last].keys;
    if (keys !== wanted) continue;
    blanked += clue.slice(copiedUpTo, words[first].start) + BLANKED_WORD;
    copiedUpTo = words[last].end;
    first = last;
  }
  return blanked + clue.slice(copiedUpTo);
}

/** Each word is spelt in keys, so that neither capitals nor accents can hide it. */
function wordsIn(text: string, alphabet: Alphabet): { keys: string; start: number; end: number }[] {
  // Compiling Unicode properties slows a cold start, so ASCII has its own pattern. In a script that is written with no
  // spaces, each character counts as a word.
  const word = /^[ -~]*$/.test(text)
    ? /[a-z0-9]+/gi
    : /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}\u200c\u200d])+/gu;
  return Array.from(text.matchAll(word), ({ 0: typed, index }) => {
    let keys = '';
    for (const character of spell(typed, alphabet)) keys += alphabet.keyOf(character) || character;
    return { keys, start: index, end: index + typed.length };
  });
}
