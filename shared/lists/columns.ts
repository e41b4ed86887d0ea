import { headingOf, type Role } from './heading-words';
import { findTop } from './headings';
import { areCounts, PART_OF_SPEECH } from './layouts';
import { FAR_TOO_LONG, filled, most, quoted, type Row, type Step, type Table } from './table';

/** `12`, `#3`, `(4)`, `1.5e-3` or `٣`, or a list's mark in a column of its own: `•`, `a)`. */
const NUMBER = /^(?:[#(]?[-+]?\p{Nd}[\p{Nd}.,]*(?:e-?\d+)?[.):%]?|[-*•·▪●◦‣–o\uf0a7\uf0b7]|[a-z][.)])$/iu;
/** `FR`, `A1` or `w-012` */
const CODE = /^(?:[A-Z]{2}|[a-zA-Z]+-?\d+)$/;
/** `n.`, `(verb)` */
const LONE_PART_OF_SPEECH = new RegExp(String.raw`^\(?${PART_OF_SPEECH}\)?$`, 'i');
/** `2027-03-25`, `25/Mar/27` */
const DATE = /^\d{1,4}([-/.])\w{1,3}\1\d{1,4}\b/;
/** Later steps search a cell with patterns, which must not be given a whole book. */
const LONGEST_CELL = 600;
const SEARCHED_COLUMNS = 20;

/** Where each thing stands in a row, or -1. */
interface Columns {
  readonly entry: number;
  readonly clue: number;
  readonly date: number;
  readonly level?: number;
  readonly mode?: number;
}

interface ColumnStep extends Step {
  /** Headings over several columns say that each cell is whole, whatever it holds. */
  readonly settled: boolean;
  /** A heading says that these are the entries, which decides what could be read in two ways. */
  readonly named: boolean;
  /** A row of one cell comes out as it went in. */
  readonly keepsWords: boolean;
  /** A clue may begin as a comment does: "# of legs". */
  readonly cluesFirst: boolean;
}

/** Turns each row into three cells: the entry, its clue and its date. */
export function findColumns(table: Omit<Table, 'each'>, language?: string): ColumnStep {
  const { headings, doubtful } = findTop(table);
  const rows = table.sample.filter(({ line }) => line > (headings?.line ?? -1) && line !== doubtful?.line);
  const {
    entry,
    clue,
    date,
    level = -1,
    mode = -1,
  } = headings ? byHeadings(headings, rows, table.headingLine !== 0, language) : byPlace(rows, table.typed);
  const width = headings?.cells.length ?? usualWidth(rows);
  const isTyped = table.typed && !headings;
  const hasClues = most(
    rows.filter(({ cells }) => cells[entry]),
    ({ cells }) => filled(cells).length > 1,
  );

  function flawIn(cells: readonly string[]): string | undefined {
    if (headings && cells[entry] === headings.cells[entry] && cells[clue] === headings.cells[clue] && clue >= 0) {
      return 'repeats the headings';
    }
    if (table.looseSeparator && cells.length > Math.max(width, headings ? 1 : 2) && cells.slice(width).some(Boolean)) {
      return `has more cells than the other rows. Put quotes around a cell that holds "${table.looseSeparator}"`;
    }
    if (isTyped && cells[clue] === '' && cells.slice(clue).some(Boolean) && cells[entry]) {
      return 'has more than one tab after its entry, so its clue is unclear';
    }
    if (!cells[entry]) return 'has no word';
    return cells[entry].length > LONGEST_CELL ? FAR_TOO_LONG : undefined;
  }

  function apply(row: Row): Row | undefined {
    const { line } = row;
    if (headings && line <= headings.line) return undefined;
    if (line === doubtful?.line) return doubtful;
    let { cells } = row;
    // Typed text may be indented, or lack its number. But among rows with clues, a lone clue has lost its word.
    if (isTyped && !cells[entry] && (!hasClues || filled(cells).length >= width || cells.length === 1)) {
      cells = [...Array<string>(entry).fill(''), ...filled(cells)];
    }
    return { line, cells: [entry, clue, date, level, mode].map((column) => cells[column] ?? ''), flaw: flawIn(cells) };
  }

  const name = (column: number): string => (headings ? quoted(headings.cells[column]) : `column ${column + 1}`);
  const parts = [`Entries are from ${name(entry)}`, clue < 0 ? 'with no clues' : `clues from ${name(clue)}`];
  if (date >= 0) parts.push(`dates from ${name(date)}`);
  const title = headings && headings !== table.sample[0] ? ` What is above line ${headings.line} is a title.` : '';
  return {
    note: headings || entry > 0 || clue !== 1 ? `${parts.join(', ')}.${title}` : undefined,
    settled: filled(headings?.cells ?? []).length > 1,
    named: headings !== undefined && !table.typed,
    keepsWords: table.headingLine === undefined && !headings && !doubtful && entry === 0,
    cluesFirst: clue === 0,
    apply,
  };
}

/** The order of a JSON object's keys means nothing. */
function byHeadings({ cells }: Row, rows: readonly Row[], isOrdered: boolean, language?: string): Columns {
  const headings = cells.map(headingOf);
  const columnsFor = (role: Role | undefined): number[] =>
    [...cells.keys()]
      .filter((column) => cells[column] && headings[column]?.role === role)
      .sort((a, b) => (headings[a]?.rank ?? 0) - (headings[b]?.rank ?? 0));
  const unknown = columnsFor(undefined).filter((column) => !holds(rows, column, NUMBER));
  const inLanguage = columnsFor('language').filter((column) => headings[column]?.language === language?.split('-')[0]);
  const named = [...columnsFor('entry'), ...inLanguage, ...columnsFor('language')];
  const [entry] = [...named, ...unknown];
  // "Word 1" and "Word 2"
  const unnumbered = cells.map((cell) => cell.replace(/ ?\d{1,3}$/, ''));
  if (named.length > 0 && unnumbered.lastIndexOf(unnumbered[entry]) > entry) {
    throw new RangeError(`Several columns are headed ${quoted(unnumbered[entry])}. Put all entries in one column.`);
  }
  const isUnclear =
    named.length === 0 && unknown.length > 1 && (!isOrdered || unknown.length > 2 || columnsFor('clue').length > 0);
  if (entry === undefined || (isUnclear && headings[entry + 1]?.role !== 'clue')) {
    throw new RangeError(
      `None of the headings ${quoted(filled(cells).join('\t'))} says where the entries are. Name that one "word".`,
    );
  }
  // Where no heading names the entry, the columns stand in their usual order.
  const spare = named.length === 0 ? unknown : filled(cells).length === 2 ? named : columnsFor('language');
  const [clue = -1] = [...columnsFor('clue'), ...spare.filter((column) => column !== entry)];
  // "Data" is a date in Italian, Polish and Portuguese, and anything at all in English.
  const isDate = (column: number): boolean => !/^data$/i.test(cells[column]) || holds(rows, column, /\d/);
  return {
    entry,
    clue,
    date: columnsFor('date').find(isDate) ?? -1,
    level: columnsFor('level')[0],
    mode: columnsFor('mode')[0],
  };
}

/** The first column of words holds the entries, and the next one their clues. */
function byPlace(rows: readonly Row[], typed: boolean): Columns {
  const cellsIn = (column: number): string[] => filled(rows.map(({ cells }) => cells[column]));
  const hasMoreAfter = (column: number): boolean =>
    column < SEARCHED_COLUMNS && most(rows, ({ cells }) => cells.slice(column + 1).some(Boolean));
  const onlyRow = rows.length === 1 ? filled(rows[0].cells) : [];
  if (onlyRow.length > (typed || onlyRow.some((cell) => cell.includes(' ')) ? 3 : 2)) {
    throw new RangeError('It is one row of many cells. Put each entry on its own line.');
  }
  if (!typed && isGridOfWords(rows)) {
    throw new RangeError('Its rows hold many single words. Put each on its own line, or headings above the columns.');
  }
  let entry = 0;
  for (; hasMoreAfter(entry); entry++) {
    if (holds(rows, entry, DATE)) throw unclearColumn(entry, 'holds dates');
    if (cellsIn(entry).length > 0 && !holds(rows, entry, NUMBER)) break;
  }
  let clue = entry + 1;
  while (hasMoreAfter(clue) && ((typed && cellsIn(clue).length === 0) || holds(rows, clue, LONE_PART_OF_SPEECH))) {
    clue++;
  }
  const clues = cellsIn(clue);
  const doubt = doubtAbout(cellsIn(entry), clues, typed);
  if (doubt) throw unclearColumn(entry, doubt);
  // A year or a digit can be a clue, but not a count.
  const counted = clues.length > 2 && clues.every((cell) => NUMBER.test(cell)) && areCounts(clues);
  return { entry, clue: counted ? -1 : clue, date: -1 };
}

/** Four words or more in a row, and none twice, as it would be in a column of categories. */
function isGridOfWords(rows: readonly Row[]): boolean {
  const cells = rows.flatMap((row) => filled(row.cells));
  return (
    new Set(cells).size > 0.9 * cells.length &&
    cells.length > 3 * rows.length &&
    cells.every((cell) => /^\p{L}+$/u.test(cell))
  );
}

/** The signs that the first column is not the entries. */
function doubtAbout(entries: readonly string[], clues: readonly string[], typed: boolean): string | undefined {
  const distinctClues = new Set(clues).size;
  if (entries.length > 5 && 3 * new Set(entries).size <= entries.length && 2 * distinctClues > entries.length) {
    return 'keeps repeating itself, as a category does';
  }
  if (!typed && clues.length > 1 && most(entries, (cell) => CODE.test(cell))) return 'holds codes';
  const asks = most(entries, (cell) => cell.endsWith('?')) && !clues.some((cell) => cell.endsWith('?'));
  // In typed text that is as likely a quotation and its author.
  const describes = !typed && most(entries, (cell) => cell.split(' ').length > 2) && distinctClues === entries.length;
  const isSwapped = clues.length > 1 && (asks || (describes && most(clues, (cell) => /^\D\S*$/.test(cell))));
  return isSwapped ? 'reads like clues, and the next like their answers' : undefined;
}

function unclearColumn(column: number, doubt: string): RangeError {
  return new RangeError(`Column ${column + 1} ${doubt}. Put headings above the columns, such as Word, Clue and Date.`);
}

function holds(rows: readonly Row[], column: number, pattern: RegExp): boolean {
  return most(filled(rows.map(({ cells }) => cells[column])), (cell) => pattern.test(cell));
}

/** The commonest number of cells, and of two such the lesser. A row of one cell only lacks its clue. */
function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || a - b)[0]?.[0] ?? 1;
}
