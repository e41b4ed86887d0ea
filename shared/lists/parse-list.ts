import { MAX_ENTRY_LENGTH, MAX_LIST_ENTRIES } from '../limits';
import { type Alphabet, alphabetOf, DEFAULT_LANGUAGE } from '../words/alphabet';
import { type Entry, readEntry } from '../words/entry';
import { LEVELS, type Level } from '../words/level';
import { lengthOf, tidy } from '../words/text';
import type { Entries, LeftOutLine, WordList } from '../words/word-list';
import { type DatedRow, MAX_DATES, readDailies } from './dates';
import { findReading, type Reading } from './reading';
import { type Row, type Table, tooManyEntries } from './table';
import { textTable } from './text-table';

/** Reads a list as a `.txt` file holds it. Throws a RangeError, with the cause and the cure, if it cannot be trusted. */
export function parseList(text: string, language: string = DEFAULT_LANGUAGE): WordList {
  return readTable(textTable(text), language);
}

/** The same as `parseList(text).byLength.get(length)`, but passes over plain words of other lengths. */
export function parseEntriesOfLength(text: string, language: string, length: number): Entries | undefined {
  const table = textTable(text);
  const reading = findReading(table, language);
  const canPassOver = reading.keepsWords && length <= MAX_ENTRY_LENGTH;
  const rows = canPassOver ? table.only(linesThatMayFit(text, alphabetOf(language), length)) : table;
  return readTable(rows, language, reading).byLength.get(length);
}

function linesThatMayFit(text: string, alphabet: Alphabet, length: number): RegExp {
  const key = plainKeys(alphabet);
  const unusual = new RegExp(`[^${key}\r\n]`).test(text) ? `|[${key}]*[^${key}\r\n][^\r\n]*` : '';
  return new RegExp(`(?<![^\r\n])(?:[${key}]{${length}}(?![^\r\n])${unusual})`, 'g');
}

export function readTable(table: Table, language: string, reading: Reading = findReading(table, language)): WordList {
  const alphabet = alphabetOf(language);
  const plainWord = new RegExp(`^[${plainKeys(alphabet)}]{1,${MAX_ENTRY_LENGTH}}$`);
  const byLength = new Map<number, Entries>();
  const spellings = new Map<string, string>();
  const levels = new Map<string, Level>();
  const leftOut: LeftOutLine[] = [];
  const datedRows: DatedRow[] = [];
  let first: Entry | undefined;
  let count = 0;

  function entriesOf(length: number): Entries {
    const known = byLength.get(length);
    if (known) return known;
    const entries: Entries = new Map();
    byLength.set(length, entries);
    return entries;
  }

  /** Gives the reason, if the row is left out. */
  function add({ cells: [text, clue = '', date, level, mode = ''] }: Row): string | undefined {
    if (!clue && tidy(text) === '') return undefined;
    const read = readEntry(text, clue, alphabet);
    if (!read.ok) return read.detail;
    const entry = read.value;
    first ??= entry;
    if (date && datedRows.push({ date, mode, entry }) > MAX_DATES) {
      throw new RangeError(`More than ${MAX_DATES} entries have a date. Delete the dates that are past.`);
    }
    if (date) return undefined;
    const entries = entriesOf(lengthOf(entry.text));
    if (entry.spelling && !entries.has(entry.text)) spellings.set(entry.text, entry.spelling);
    const label = level && LEVELS.find((name) => name === level.toLowerCase());
    if (label && !levels.has(entry.text)) levels.set(entry.text, label);
    const earlierClue = entries.get(entry.text);
    entries.set(entry.text, earlierClue ?? entry.clue);
    const hasOtherClue = earlierClue && entry.clue && earlierClue !== entry.clue;
    return hasOtherClue ? 'repeats an earlier entry with another clue' : undefined;
  }

  function addRow(row: Row): boolean {
    const read = reading.read(row);
    if (!read) return true;
    const reason = read.flaw ?? add(read);
    if (reason) leftOut.push({ line: row.line, text: row.cells.join('\t'), reason });
    return counted();
  }

  function addPlainWord(line: string): boolean {
    if (!plainWord.test(line)) return false;
    const entries = entriesOf(line.length);
    if (!entries.has(line)) entries.set(line, undefined);
    first ??= { text: line };
    return counted();
  }

  function counted(): true {
    if (++count > MAX_LIST_ENTRIES) throw tooManyEntries();
    return true;
  }

  table.each(addRow, reading.keepsWords ? addPlainWord : undefined);
  return {
    language: alphabet.language,
    byLength: new Map([...byLength].sort(([a], [b]) => a - b)),
    spellings,
    levels,
    leftOut,
    first,
    notes: reading.notes,
    ...(datedRows.length > 0 && { dated: readDailies(datedRows, alphabet.language) }),
  };
}

/** The entries as they are written, whatever their language. */
export function textsIn(table: Table): string[] {
  const reading = findReading(table);
  const texts: string[] = [];
  table.each((row) => {
    const read = reading.read(row);
    if (read?.flaw) throw new RangeError(`Line ${row.line} ${read.flaw}.`);
    if (read && texts.push(read.cells[0]) > MAX_LIST_ENTRIES) throw tooManyEntries();
    return true;
  });
  return texts;
}

/** The Latin, Greek and Cyrillic keys: a line of nothing else needs no cleaning and no checking. */
function plainKeys(alphabet: Alphabet): string {
  return alphabet.keys.replace(/[^a-\u02af\u0370-\u047f]/g, '');
}
