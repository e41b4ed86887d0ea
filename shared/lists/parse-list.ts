import { MAX_ENTRY_LENGTH, MAX_LIST_ENTRIES } from '../limits';
import { type Alphabet, alphabetOf, DEFAULT_LANGUAGE, findLanguage } from '../words/alphabet';
import { parseBuiltIn } from '../words/built-in-format';
import { type Entry, readEntry } from '../words/entry';
import type { Level } from '../words/level';
import { lengthOf, tidy } from '../words/text';
import type { DatedEntry, Entries, LeftOutLine, WordList } from '../words/word-list';
import { readDailies } from './dates';
import { levelOf } from './heading-words';
import { findHeadings, readUnderHeadings } from './headings';
import { readPlainRows } from './plain-rows';
import { type Candidate, type Reading, refuseTooManyLines, type Table, tooManyEntries } from './table';
import { textTable } from './text-table';

const LONG_LINE = new RegExp(`^.{${MAX_ENTRY_LENGTH + 1}}`, 'm');

/**
 * Reads a list as a `.txt` file holds it. With no `language`, the list is in that of its headings, or else in English.
 * Throws a RangeError, with the cause and the cure, if the text can be read in two ways.
 */
export function parseList(text: string, language?: string): WordList {
  return parseDictionary(text, language) ?? readTable(textTable(text), language);
}

/** A text of plain words alone has no headings or layout to find, and is already in the built-in lists' format. */
export function parseDictionary(text: string, language?: string, lengths?: readonly number[]): WordList | undefined {
  const alphabet = alphabetOf(language ?? DEFAULT_LANGUAGE);
  if (new RegExp(`[^${plainKeysOf(alphabet)}\r\n]`).test(text) || LONG_LINE.test(text)) return undefined;
  refuseTooManyLines(text, MAX_LIST_ENTRIES);
  return parseBuiltIn(text, alphabet.language, lengths);
}

export function readTable(table: Table, language?: string): WordList {
  const reading = readingOf(table, language);
  return listOf(reading, alphabetOf(language ?? oneLanguageOf(reading.languages)));
}

/** Gathers the playable candidates into a list, and gives each of the others its flaw. */
export function listOf({ candidates, notes }: Reading, alphabet: Alphabet): WordList {
  const plainWord = new RegExp(`^[${plainKeysOf(alphabet)}]{1,${MAX_ENTRY_LENGTH}}$`);
  const byLength = new Map<number, Entries>();
  const spellings = new Map<string, string>();
  const levels = new Map<string, Level>();
  const levelsByName = new Map<string, Level | undefined>();
  const leftOut: LeftOutLine[] = [];
  const datedRows: DatedEntry[] = [];
  const undatedLines: number[] = [];
  let first: Entry | undefined;

  /** Returns the reason, if the candidate is left out. */
  function add({ row, text, clue, date, level, mode = '' }: Candidate): string | undefined {
    const read = !clue && plainWord.test(text) ? undefined : readEntry(text, clue, alphabet);
    if (read?.ok === false) return read.detail;
    const entry = read?.value ?? { text };
    first ??= entry;
    if (date) return void datedRows.push({ ...entry, date, mode });
    undatedLines.push(row.line);
    const length = lengthOf(entry.text);
    const entries: Entries = byLength.get(length) ?? new Map();
    if (entries.size === 0) byLength.set(length, entries);
    const isNew = !entries.has(entry.text);
    if (entry.spelling && isNew) spellings.set(entry.text, entry.spelling);
    if (level && !levelsByName.has(level)) levelsByName.set(level, levelOf(level));
    const label = level && levelsByName.get(level);
    if (label && (isNew || !levels.has(entry.text))) levels.set(entry.text, label);
    const earlierClue = entry.clue && !isNew && entries.get(entry.text);
    if (earlierClue && earlierClue !== entry.clue) return 'repeats an earlier entry with another clue';
    if (entry.clue || isNew) entries.set(entry.text, entry.clue);
    return undefined;
  }

  for (const candidate of candidates) {
    candidate.flaw ??= add(candidate);
    const { row, flaw: reason } = candidate;
    // A line of invisible characters looks empty to its author, so it is not reported.
    if (reason && tidy(row.cells.join(''))) leftOut.push({ line: row.line, text: row.cells.join('\t'), reason });
  }
  return {
    language: alphabet.language,
    byLength: new Map([...byLength].sort(([a], [b]) => a - b)),
    spellings,
    levels,
    unknownLevels: [...levelsByName.keys()].filter((name) => !levelsByName.get(name)),
    leftOut,
    first,
    notes,
    ...(datedRows.length > 0 && { dated: readDailies(datedRows, alphabet.language), undatedLines }),
  };
}

export function readingOf(table: Table, language?: string): Reading {
  const headings = findHeadings(table);
  const reading = headings ? readUnderHeadings(table, headings, language) : readPlainRows(table);
  if (reading.candidates.length > MAX_LIST_ENTRIES) throw tooManyEntries();
  const [top] = reading.candidates;
  if (headings || !top?.clue || top.flaw) return reading;
  // Headings such as "Word - Clue" can be recognised only after the layout has parted them.
  const laidOut = findHeadings({ format: 'text', rows: [{ line: top.row.line, cells: [top.text, top.clue] }] });
  if (!laidOut) return reading;
  const rows = reading.candidates.map(({ row, text, clue, flaw }) => ({ line: row.line, cells: [text, clue], flaw }));
  return readUnderHeadings({ format: 'text', rows }, laidOut, language);
}

/** A word that has only these Latin, Greek or Cyrillic keys needs no cleaning and no checking. */
function plainKeysOf(alphabet: Alphabet): string {
  return alphabet.keys.replace(/[^a-\u02af\u0370-\u047f]/g, '');
}

function oneLanguageOf(languages: readonly string[] = [DEFAULT_LANGUAGE]): string {
  if (languages.includes(DEFAULT_LANGUAGE)) return DEFAULT_LANGUAGE;
  if (languages.length === 1 && findLanguage(languages[0])) return languages[0];
  throw new RangeError(
    `Its headings, in ${languages.join(' or ')}, do not settle the language of its entries. Put its code in the file's name, as in "words.es.csv".`,
  );
}
