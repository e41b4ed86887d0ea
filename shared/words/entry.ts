import { MAX_CLUE_LENGTH, MAX_ENTRY_LENGTH } from '../limits';
import { accept, type Outcome, refuse } from '../outcome';
import { type Alphabet, NOT_A_LETTER } from './alphabet';
import { LIGATURES } from './letters';
import { lengthOf, normalise, printable, tidy } from './text';

export const BLANK = '_';
export const BLANK_CODE = BLANK.charCodeAt(0);

/** An entry is a lowercase word, phrase or sentence. */
export interface Entry {
  readonly text: string;
  readonly clue?: string;
  /** The spelling has the capitals that the entry's author gave it, such as "February". */
  readonly spelling?: string;
}

/** Validates a list's line or a challenge's secret. A refusal's detail completes a sentence that starts with "it". */
export function readEntry(rawText: string, rawClue: string, alphabet: Alphabet): Outcome<Entry, 'unplayable'> {
  const text = spell(rawText, alphabet);
  const clue = tidy(rawClue);
  const flaw = flawInText(text, alphabet) ?? flawInClue(clue);
  if (flaw) return refuse('unplayable', flaw);
  const spelling = rawText === text ? undefined : capitalsIn(tidy(rawText), text);
  return accept({ text, ...(clue && { clue }), ...(spelling && { spelling }) });
}

/** Text that is all in capitals says nothing about which letters need them, so it is no spelling. */
function capitalsIn(typed: string, text: string): string | undefined {
  const isMixedCase = typed !== typed.toLowerCase() && typed.replaceAll('ß', 'SS') !== typed.toUpperCase();
  return isMixedCase && typed !== text && lengthOf(typed) <= MAX_ENTRY_LENGTH ? typed : undefined;
}

/**
 * Normalises text and expands the ligatures that have no key, so "encyclopædia" and "ﬁsh" are playable in English. In a
 * non-Latin alphabet, the acronyms in `model` stay uppercase and are shown from the start, as in "DVD-плеер".
 */
export function spell(text: string, alphabet: Alphabet, model: string = text): string {
  const spelt = normalise(text, alphabet.language).replace(/[^ -~]/gu, (character) =>
    alphabet.keyOf(character) === undefined
      ? (LIGATURES[character]?.[0] ?? character.normalize('NFKC').toLowerCase())
      : character,
  );
  if (alphabet.isKey('a')) return spelt;
  // An acronym is up to four capitals that stand alone, such as "DVD".
  const acronyms: string[] = model.match(/(?<!\p{LC})[A-Z]{1,4}(?!\p{LC})/gu) ?? [];
  return spelt.replace(/[a-z]+/g, (run) => (acronyms.includes(run.toUpperCase()) ? run.toUpperCase() : run));
}

function flawInText(text: string, alphabet: Alphabet): string | undefined {
  if (lengthOf(text) > MAX_ENTRY_LENGTH) return `is longer than ${MAX_ENTRY_LENGTH} characters`;
  if (text.includes(BLANK)) return `holds "${BLANK}", which stands for a blank`;
  if (printable(text) !== text) return 'holds a control character';
  let hasLetter = false;
  for (const character of text) {
    const key = alphabet.keyOf(character);
    if (key === undefined) return `holds "${character}", which no key of the language ${alphabet.language} reveals`;
    hasLetter ||= key !== NOT_A_LETTER;
  }
  return hasLetter ? undefined : 'has no letter to guess';
}

function flawInClue(clue: string): string | undefined {
  if (lengthOf(clue) > MAX_CLUE_LENGTH) return `has a clue longer than ${MAX_CLUE_LENGTH} characters`;
  return printable(clue) === clue ? undefined : 'has a control character in its clue';
}
