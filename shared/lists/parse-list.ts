import { MAX_ENTRY_LENGTH, MAX_LIST_ENTRIES } from '../limits';
import { type Alphabet, alphabetOf, DEFAULT_LANGUAGE, findLanguage } from '../words/alphabet';
import { type Entry, readEntry } from '../words/entry';
import { LEVELS, type Level } from '../words/level';
import { lengthOf, tidy } from '../words/text';
import type { Entries, LeftOutLine, WordList } from '../words/word-list';
import { type DatedRow, MAX_DATES, readDailies } from './dates';
import { findHeadings, readUnderHeadings } from './headings';
import { readPlainRows } from './plain-rows';
import { type Candidate, type Reading, type Table, tooManyEntries } from './table';
import { textTable } from './text-table';

/**
 * Reads a list as a `.txt` file holds it. With no `language`, the list is in that of its headings, or else in English.
 * Throws a RangeError, with the cause and the cure, if the text can be read in two ways.
 */
export function parseList(text: string, language?: string): WordList {
  return readTable(textTable(text), language);
}

export function readTable(table: Table, language?: string): WordList {
  const reading = readingOf(table, language);
  return listOf(reading, alphabetOf(language ?? oneLanguageOf(reading.languages)));
}

/** Gathers the playable candidates into a list, and gives each of the others its flaw. */
export function listOf({ candidates, notes }: Reading, alphabet: Alphabet): WordList {
  // A word of Latin, Greek or Cyrillic keys alone needs no cleaning, and a dictionary has little else.
  const plainWord = new RegExp(`^[${alphabet.keys.replace(/[^a-\u02af\u0370-\u047f]/g, '')}]{1,${MAX_ENTRY_LENGTH}}$`);
  const byLength = new Map<number, Entries>();
  const spellings = new Map<string, string>();
  const levels = new Map<string, Level>();
  const leftOut: LeftOutLine[] = [];
  const datedRows: DatedRow[] = [];
  let first: Entry | undefined;

  /** Returns the reason, if the candidate is left out. */
  function add({ text, clue, date, level, mode = '' }: Candidate): string | undefined {
    const read = !clue && plainWord.test(text) ? undefined : readEntry(text, clue, alphabet);
    if (read?.ok === false) return read.detail;
    const entry = read?.value ?? { text };
    first ??= entry;
    if (date && datedRows.push({ date, mode, entry }) > MAX_DATES) {
      throw new RangeError(`More than ${MAX_DATES} entries have a date. Delete the dates that are past.`);
    }
    if (date) return undefined;
    const length = lengthOf(entry.text);
    const entries: Entries = byLength.get(length) ?? new Map();
    if (entries.size === 0) byLength.set(length, entries);
    const isNew = !entries.has(entry.text);
    if (entry.spelling && isNew) spellings.set(entry.text, entry.spelling);
    const label = level && levelOf(level);
    if (label && (isNew || !levels.has(entry.text))) levels.set(entry.text, label);
    const earlierClue = entry.clue && !isNew && entries.get(entry.text);
    if (earlierClue && earlierClue !== entry.clue) return 'repeats an earlier entry with another clue';
    if (entry.clue || isNew) entries.set(entry.text, entry.clue);
    return undefined;
  }

  for (const candidate of candidates) {
    candidate.flaw ??= add(candidate);
    const reason = candidate.flaw;
    const text = reason && candidate.row.cells.join('\t');
    // A line of invisible characters is empty to its author.
    if (reason && text && tidy(text)) leftOut.push({ line: candidate.row.line, text, reason });
  }
  return {
    language: alphabet.language,
    byLength: new Map([...byLength].sort(([a], [b]) => a - b)),
    spellings,
    levels,
    leftOut,
    first,
    notes,
    ...(datedRows.length > 0 && { dated: readDailies(datedRows, alphabet.language) }),
  };
}

/** Returns the entries as they are written, whatever their language. */
export function textsIn(table: Table): string[] {
  return readingOf(table).candidates.map(({ row, text, flaw }) => {
    if (flaw) throw new RangeError(`Line ${row.line} ${flaw}.`);
    return text;
  });
}

export function readingOf(table: Table, language?: string): Reading {
  const headings = findHeadings(table);
  const reading = headings ? readUnderHeadings(table, headings, language) : readPlainRows(table);
  if (reading.candidates.length > MAX_LIST_ENTRIES) throw tooManyEntries();
  const [top] = reading.candidates;
  if (headings || !top?.clue || top.flaw) return reading;
  // Headings may be laid out as the entries are, as "Word - Clue" is.
  const laidOut = findHeadings({ format: 'text', rows: [{ line: top.row.line, cells: [top.text, top.clue] }] });
  if (!laidOut) return reading;
  const rows = reading.candidates.map(({ row, text, clue, flaw }) => ({ line: row.line, cells: [text, clue], flaw }));
  return readUnderHeadings({ format: 'text', rows }, laidOut, language);
}

function levelOf(cell: string): Level | undefined {
  const find = (text: string): Level | undefined => LEVELS.find((level) => level === text);
  return find(cell) ?? find(cell.normalize('NFKC').toLowerCase().replace(/\W+$/, ''));
}

function oneLanguageOf(languages: readonly string[] = [DEFAULT_LANGUAGE]): string {
  if (languages.includes(DEFAULT_LANGUAGE)) return DEFAULT_LANGUAGE;
  if (languages.length === 1 && findLanguage(languages[0])) return languages[0];
  throw new RangeError(
    `Its headings, in ${languages.join(' or ')}, do not settle the language of its entries. Put its code in the file's name, as in "words.es.csv".`,
  );
}
