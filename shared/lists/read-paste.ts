// A teacher's paste is read by the same rules as a `.txt` file, but keeps its order and its capitals.
import { alphabetOf, DEFAULT_LANGUAGE, NOT_A_LETTER } from '../words/alphabet';
import { tidy } from '../words/text';
import { csvTable } from './csv-table';
import { headingOf, namesEntries } from './heading-words';
import { listOf, readingOf } from './parse-list';
import { textTable } from './text-table';

export interface PastedRow {
  readonly secret: string;
  readonly clue: string;
  /** A file would leave this line out, so `secret` holds the whole of it. */
  readonly isLeftOut?: true;
}

/**
 * A paste is ambiguous if a file with its text would be refused, and then each row holds a whole line. The language
 * only chooses between columns such as "English" and "Spanish", so no word is left out for its letters.
 */
export function readPaste(text: string, language?: string): { rows: PastedRow[]; isAmbiguous: boolean } {
  try {
    return { rows: rowsOf(text, language).filter(({ secret }) => tidy(secret)), isAmbiguous: false };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const lines = text.split(/[\r\n]/).filter(tidy);
    return { rows: lines.map((line) => ({ secret: line.trim(), clue: '' })), isAmbiguous: true };
  }
}

function rowsOf(text: string, language?: string): PastedRow[] {
  // A paste has no file name, so only a first line such as "Word,Clue" can show that it is CSV.
  const names = /^([^\t\r\n]*)[\r\n]/.exec(text.trim())?.[1].split(/[,;]/) ?? [];
  const isCsv = names.some(namesEntries) && names.some((name) => headingOf(name)?.role === 'clue');
  const reading = readingOf(isCsv ? csvTable(text) : textTable(text), language);
  const keyOf = (character: string): string => (/\p{L}/u.test(character) ? character : NOT_A_LETTER);
  const assumed = language ?? reading.languages?.[0] ?? DEFAULT_LANGUAGE;
  listOf(reading, { ...alphabetOf(DEFAULT_LANGUAGE), language: assumed, keyOf });
  return reading.candidates.map(({ row, text, clue, flaw }) =>
    flaw
      ? { secret: row.cells.join('\t').trim(), clue: '', isLeftOut: true }
      : { secret: tidy(text), clue: tidy(clue) },
  );
}
