// Without headings, the first column of text holds the entries and the second their clues. Nothing else is guessed.
import { headingOf, namesEntries } from './heading-words';
import { languagesOf } from './headings';
import { areCounts } from './layout-signs';
import { applyLayouts, BARE_WORD, isFew, undecorated } from './layouts';
import {
  type Candidate,
  COMMENT,
  DATE,
  filled,
  most,
  QUOTE_CURE,
  quoted,
  type Reading,
  type Row,
  type Table,
} from './table';

/** Matches `12`, `#3`, `(4)` and `1.5e-3`, or a list's mark in a column of its own, such as `•` or `a)`. */
const NUMBER = /^(?:[#(]?[-+]?\p{Nd}[\p{Nd}.,]*(?:e-?\d+)?[.):%]?|[-*•·▪●◦‣–\uf0a7\uf0b7]|[a-z][.)])$/iu;
/** Matches `Birds:`, `[Birds]`, `--- Birds ---`, `Week 3`, `Spelling words`, `Author: Class 3` and a Markdown fence. */
const TITLE =
  /[:：]$|^\[[^\]"']*]$|^([-=*~])\1.*[^*]\1\1\1$|^([-=~])\2.*\2\2$|^```|^(?:(?:week|unit|lesson|list|grade|year|semana|unidad|lección|semaine|leçon|woche|lektion|урок) #?\d{1,2}\b|(?:spelling|vocabulary|word) (?:words|list)\b|(?:title|author|name|date|source|version|licen[cs]e|total): )/i;
/** A longer cell is left out before any pattern searches it. */
const LONGEST_CELL = 600;
const MOST_COLUMNS = 100;
const CURE = 'Put headings above the columns, such as Word and Clue.';

export function readPlainRows(table: Table): Reading {
  const isComment = ({ cells }: Row): boolean => table.format !== 'json' && COMMENT.test(cells[0]) && !cells[1];
  const rows = splitOneLine(table.rows.filter((row) => !isComment(row)));
  const isTyped = table.format === 'text';
  const notes: string[] = [];
  const candidates = pairsOf(rows, isTyped, notes);
  for (const candidate of candidates) candidate.flaw ??= flawIn(candidate);
  const sound = candidates.filter(({ flaw }) => !flaw);
  const top = sound[0]?.text ?? '';
  // A typed list may begin with a heading alone, such as "Words", and have any layout under it.
  const isHeading = isTyped && sound.length > 1 && !sound[0].clue && namesEntries(top) && /^\P{Ll}/u.test(top);
  if (isHeading) candidates.splice(candidates.indexOf(sound.shift() as Candidate), 1);
  else if (table.format !== 'json' && isTitle(sound, isTyped)) {
    (sound.shift() as Candidate).flaw = 'looks like a title or a row of headings. If it is an entry, move it down';
  }
  notes.push(...applyLayouts(sound));
  refuseWrongFirstColumn(sound.filter(({ clue }) => clue));
  for (const candidate of sound) candidate.text = undecorated(candidate.text);
  return { candidates, notes, languages: languagesOf(isHeading ? top : (table.groupKey ?? '')) };
}

/** A file of one line may hold its entries side by side. */
function splitOneLine(rows: readonly Row[]): readonly Row[] {
  if (rows.length !== 1) return rows;
  const [{ line, cells }] = rows;
  const parts = filled((cells.length > 1 ? cells : cells[0].split(/[,;，、]/)).map((part) => part.trim()));
  const areWords = parts.length > 2 && most(parts, (part) => /^[\p{L}\p{M}'-]+$/u.test(part));
  const isProseOrCode = /[.!?:]$/.test(parts.at(-1) ?? '') || /[:"[=]/.test(parts[0]);
  return areWords && !isProseOrCode ? parts.map((part) => ({ line, cells: [part] })) : rows;
}

/** Passes over the columns that are empty or hold row numbers or counts, and refuses a third column of text. */
function pairsOf(rows: readonly Row[], isTyped: boolean, notes: string[]): Candidate[] {
  if (!rows.some(({ cells }) => cells.length > 1)) {
    return rows.map((row) => ({ row, text: row.cells[0], clue: '', flaw: row.flaw }));
  }
  // Typists indent with tabs, so their empty cells are dropped, except before a clue whose word is missing.
  const hasClues = most(rows, ({ cells }) => filled(cells).length > 1);
  const grid = rows.map(({ cells }) => (isTyped && !(hasClues && filled(cells).length === 1) ? filled(cells) : cells));
  const width = grid.reduce((widest, { length }) => Math.min(MOST_COLUMNS, Math.max(widest, length)), 0);
  const columns = Array.from({ length: width }, (_, column) => filled(grid.map((cells) => cells[column])));
  const isNumbers = (column: number): boolean => most(columns[column], (cell) => NUMBER.test(cell));
  const used = [...columns.keys()].filter((column) => columns[column].length > 0);
  const [entry = 0, second = -1, ...others] = used.filter((column) => !isNumbers(column));
  if (others.some((column) => !isFew(columns[column].length, rows.length))) {
    const first = grid.find((cells) => filled(cells).length > 2) ?? grid[0];
    throw new RangeError(`It has three or more columns of text, as in ${quoted(filled(first).join('\t'))}. ${CURE}`);
  }
  // With no second column of text, numbers such as years are the clues, unless they are counts of frequency.
  const clue = second >= 0 ? second : (used.find((column) => column > entry && !areCounts(columns[column])) ?? -1);
  if (used.length > others.length + (clue < 0 ? 1 : 2)) notes.push('A column of row numbers or counts is passed over.');
  return rows.map((row, index) => {
    const { [entry]: text = '', [clue]: clueText = '' } = grid[index];
    const hasMore = others.some((column) => grid[index][column] && !NUMBER.test(grid[index][column]));
    const flaw = hasMore ? `has more cells than the other rows. ${QUOTE_CURE}` : undefined;
    return { row, text, clue: clueText, flaw: row.flaw ?? (text ? flaw : 'has no word') };
  });
}

function flawIn({ text, clue }: Candidate): string | undefined {
  if (text.length > LONGEST_CELL) return 'is far longer than an entry and its clue can be';
  if (clue) return COMMENT.test(text) ? 'begins as a comment does' : undefined;
  return !BARE_WORD.test(text) && TITLE.test(undecorated(text)) ? 'looks like the title of a section' : undefined;
}

/** The first row is a title if no other row has a capital. Above typed words, it also needs an empty line after it. */
function isTitle([first, ...rest]: readonly Candidate[], isTyped: boolean): boolean {
  if (rest.length < 2) return false;
  const isCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  const isSetApart = rest[0].row.line > first.row.line + 1 && rest[1].row.line === rest[0].row.line + 1;
  const isNamed = !isTyped && headingOf(first.text) !== undefined && !first.clue;
  if (isNamed || (isSetApart && first.text.includes(' ') && !first.clue)) return true;
  if (!isCapital(first.text) || rest.some(({ text }) => isCapital(text))) return false;
  if (first.clue) return isCapital(first.clue) && !rest.some(({ clue }) => isCapital(clue));
  return isSetApart || !isTyped || rest.every(({ clue }) => clue);
}

function refuseWrongFirstColumn(pairs: readonly Candidate[]): void {
  const words = (text: string): number => text.split(' ').length;
  const isReversed = ({ text, clue }: Candidate): boolean =>
    (text.endsWith('?') && !clue.endsWith('?')) || (words(text) > 3 && words(clue) === 1);
  const signs = {
    'keeps repeating itself, as a category or a label does':
      pairs.length > 5 && 3 * new Set(pairs.map(({ text }) => text)).size <= pairs.length,
    'holds codes or dates': most(pairs, ({ text }) => /^(?:[A-Z]{2}|[a-zA-Z]+-?\d+)$/.test(text) || DATE.test(text)),
    'reads like clues, and the next like their answers': most(pairs, isReversed),
    'has numbered entries beside it': most(pairs, ({ clue }) => /^\d+[.)] \D/.test(clue)),
  };
  const sign = pairs.length > 1 && Object.entries(signs).find(([, isShown]) => isShown)?.[0];
  if (sign) throw new RangeError(`The first column ${sign}, as in ${quoted(pairs[0].row.cells.join('\t'))}. ${CURE}`);
}
