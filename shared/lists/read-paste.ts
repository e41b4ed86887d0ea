// A teacher's paste is read by the same rules as a `.txt` file, but keeps its order and its capitals.
import { type Alphabet, alphabetOf, DEFAULT_LANGUAGE, NOT_A_LETTER } from '../words/alphabet';
import { tidy } from '../words/text';
import { csvTable } from './csv-table';
import { findHeadings } from './headings';
import { listOf, readingOf } from './parse-list';
import type { Table } from './table';
import { textTable } from './text-table';

export interface PastedRow {
  readonly secret: string;
  readonly clue: string;
  /** A file would leave this line out, so `secret` holds the whole of it. */
  readonly isLeftOut?: true;
}

export interface Paste {
  readonly rows: PastedRow[];
  /** A file with this text would be refused, so each row holds a whole line. */
  readonly isAmbiguous: boolean;
}

/** The language only chooses between columns such as "English" and "Spanish". No word is left out for its letters. */
export function readPaste(text: string, language?: string): Paste {
  // A paste has no file name, so only a row of several headings can show that it is CSV.
  const isCsv = (): boolean => !text.includes('\t') && (findHeadings(csvTable(text))?.cells.length ?? 0) > 1;
  const rows =
    unlessRefused(() => rowsOf(textTable(text), language)) ??
    unlessRefused(() => (isCsv() ? rowsOf(csvTable(text), language) : undefined));
  const shown = rows ?? text.split(/[\r\n]/).map((line) => ({ secret: line.trim(), clue: '' }));
  return { rows: shown.filter(({ secret }) => tidy(secret)), isAmbiguous: !rows };
}

function rowsOf(table: Table, language?: string): PastedRow[] {
  const reading = readingOf(table, language);
  const anyLetters: Alphabet = {
    ...alphabetOf(DEFAULT_LANGUAGE),
    language: language ?? reading.languages?.[0] ?? DEFAULT_LANGUAGE,
    keyOf: (character) => (/\p{L}/u.test(character) ? character : NOT_A_LETTER),
  };
  listOf(reading, anyLetters);
  return reading.candidates.map(({ row, text, clue, flaw }) =>
    flaw
      ? { secret: row.cells.join('\t').trim(), clue: '', isLeftOut: true }
      : { secret: tidy(text), clue: tidy(clue) },
  );
}

function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
