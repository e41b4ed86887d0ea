// Headings pick the columns, and every cell under them is taken whole.
import { DEFAULT_LANGUAGE } from '../words/alphabet';
import { headingOf, type Role } from './heading-words';
import { type Candidate, COMMENT, filled, most, quoted, type Reading, type Row, type Table } from './table';

const SEARCHED_ROWS = 12;
/** A label is one or two short words, such as "Animal" or "Fun fact". */
const LABEL = /^[^\s.!?,]{1,25}(?: [^\s.!?,]{1,25})?$/;

/** Returns the row of headings. Only a title may be above it, which is narrower or has an empty line after it. */
export function findHeadings({ format, rows, headings }: Table): Row | undefined {
  const top = rows.slice(0, 200).filter(({ cells }) => cells[0] === '#' || !COMMENT.test(cells[0]));
  if (headings || (format === 'json' && top[0]?.cells.length === 1)) return headings;
  for (const [index, row] of top.slice(0, SEARCHED_ROWS).entries()) {
    const cells = filled(row.cells);
    const above = top.slice(0, index);
    const isSetApart = index > 0 && row.line > above[index - 1].line + 1;
    if (cells.length === 1) {
      const heading = headingOf(cells[0]);
      // A typed list may well begin with the entry "word", and a word list may be parted into groups by empty lines.
      const isFirst = index === 0 || (index === 1 && isSetApart && format !== 'text');
      const isHeading = heading?.role === 'entry' && heading.isSure && isFirst && format !== 'text';
      if (isHeading && !(top[index + 1] && namesColumns(top[index + 1]))) return row;
    } else if (index === 0 ? namesColumns(row) || namesOneColumn(cells) : namesColumns(row)) {
      if (isSetApart || above.every((title) => filled(title.cells).length < cells.length)) return row;
      if (!cells.some((cell) => headingOf(cell)?.isSure) || !cells.some((cell) => headingOf(cell)?.role === 'clue'))
        continue;
      throw new RangeError(
        `Line ${row.line}, ${quoted(cells.join('\t'))}, looks like headings, but what is above it looks like entries. Put the headings on the first line.`,
      );
    }
  }
  return undefined;
}

/** The row names the entries and one other column, or two languages. "pista" beside "clue" is only a translation. */
function namesColumns({ cells }: Row): boolean {
  const headings = cells.slice(0, 100).flatMap((cell) => headingOf(cell) ?? []);
  const kinds = new Set(headings.map(({ role, languages }) => (role === 'language' ? languages[0] : role)));
  const namesEntries = headings.some(({ role }) => role === 'entry' || role === 'language');
  // "term" with the clue "school week" is a row like any other.
  const isPlain = filled(cells).length > 2 || cells.every((cell) => !/^\p{Ll}.* /u.test(cell));
  return namesEntries && kinds.size > 1 && isPlain;
}

/** A first row of labels needs only one sure heading in its usual place, as "Tree, Hint" has, a language or an ID. */
function namesOneColumn(cells: readonly string[]): boolean {
  const [first, ...others] = cells.slice(0, 100).map(headingOf);
  if (
    !cells.every((cell) => LABEL.test(cell)) ||
    (cells.length === 2 && first?.role === others[0]?.role && first !== others[0])
  )
    return false;
  const isSure = (first?.isSure && first.role === 'entry') || others.some((heading) => heading?.isSure);
  const isLanguage = (cell: string): boolean => cell.length > 2 && headingOf(cell)?.role === 'language';
  if (cells.some(isLanguage) && cells.every((cell) => /^\p{Lu}\S+$/u.test(cell))) return true;
  return isSure || /^(?:id|#)$/i.test(cells[0]);
}

export function readUnderHeadings({ format, rows }: Table, headings: Row, language?: string): Reading {
  const names = headings.cells;
  const body = rows.filter(({ line }) => line !== headings.line);
  const { entry, clue, date, level, mode } = pickColumns(names, body, format !== 'json', language);

  function flawIn({ line, cells, flaw }: Row): string | undefined {
    if (line < headings.line) return 'is above the headings, as a title is';
    if (flaw) return flaw;
    if (cells.length === 1 && /^(?:#+|\/\/) /.test(cells[0]) && format !== 'json') return 'looks like a comment';
    if (cells[entry] === names[entry] && cells.join() === names.join()) return 'repeats the headings';
    if (format === 'csv' && cells.length > names.length && cells.slice(names.length).some(Boolean)) {
      return 'has more cells than the headings. Put quotes around a cell that holds the separator';
    }
    return cells[entry] ? undefined : 'has no word';
  }

  const candidates = body
    .filter(({ line, cells }) => line > headings.line || !COMMENT.test(cells[0]))
    .map((row): Candidate => {
      const cell = (column: number): string => (column < 0 ? '' : (row.cells[column] ?? ''));
      return {
        row,
        text: cell(entry),
        clue: cell(clue),
        date: cell(date),
        level: cell(level),
        mode: cell(mode),
        flaw: flawIn(row),
      };
    });
  const others = Object.entries({ clues: clue, dates: date, levels: level, modes: date < 0 ? -1 : mode });
  const sources = others.flatMap(([what, column]) => (column < 0 ? [] : `, ${what} from ${quoted(names[column])}`));
  const note = `Entries are from ${quoted(names[entry])}${clue < 0 ? ', with no clues' : ''}${sources.join('')}.`;
  return { candidates, notes: [note], languages: languagesOf(names[entry], names) };
}

/** Returns the place of each column, or -1. The order of a JSON object's keys means nothing. */
function pickColumns(
  names: readonly string[],
  rows: readonly Row[],
  isOrdered: boolean,
  language = DEFAULT_LANGUAGE,
): Record<'entry' | 'clue' | 'date' | 'level' | 'mode', number> {
  const headings = names.map(headingOf);
  const rankOf = (column: number): number => headings[column]?.rank ?? 0;
  const columnsFor = (role: Role | undefined): number[] =>
    [...names.keys()]
      .filter((column) => names[column] && headings[column]?.role === role)
      .sort((a, b) => rankOf(a) - rankOf(b));
  const holds = (column: number, pattern: RegExp): boolean =>
    most(filled(rows.map(({ cells }) => cells[column])), (cell) => pattern.test(cell));
  const unknown = columnsFor(undefined)
    .slice(0, 20)
    .filter((column) => holds(column, /\p{L}/u));
  const languages = columnsFor('language');
  const inLanguage = languages.filter((column) => headings[column]?.languages[0] === language.split('-')[0]);
  // Beside one language, such as "Dansk, Deutsch", an unknown heading is likely another language.
  const named = [
    ...columnsFor('entry'),
    ...inLanguage,
    ...(languages.length > 1 || unknown.length === 0 ? languages : []),
  ];
  const [entry] = [...named, ...unknown];
  const unnumbered = names.map((name) => name.replace(/ ?\d{1,3}$/, ''));
  if (named.length > 0 && unnumbered.lastIndexOf(unnumbered[entry]) > entry) {
    throw new RangeError(`Several columns are headed ${quoted(unnumbered[entry])}. Put all entries in one column.`);
  }
  const isPair = isOrdered && filled(names).length === 2;
  if (entry === undefined || (named.length === 0 && unknown.length > 1 && !isPair)) {
    throw new RangeError(
      `None of the headings ${quoted(filled(names).join('\t'))} says where the entries are. Name that one "word".`,
    );
  }
  const spare = [...languages, ...(filled(names).length === 2 ? [...named, ...(isOrdered ? unknown : [])] : [])];
  const [clue = -1] = [...columnsFor('clue'), ...spare.filter((column) => column !== entry)];
  // "Data" is a date in Italian, Polish and Portuguese, and anything at all in English.
  const date = columnsFor('date').find((column) => !/^data$/i.test(names[column]) || holds(column, /\d/)) ?? -1;
  return { entry, clue, date, level: columnsFor('level')[0] ?? -1, mode: columnsFor('mode')[0] ?? -1 };
}

/** The entries' heading shows their language. Where several languages share it, the other headings narrow them. */
export function languagesOf(entryHeading: string, others: readonly string[] = []): readonly string[] | undefined {
  let languages = headingOf(entryHeading)?.languages;
  for (const heading of others.map(headingOf)) {
    if (!heading || heading.role === 'language' || heading.role === 'other') continue;
    const shared = heading.languages.filter((language) => languages?.includes(language) ?? true);
    if (shared.length > 0 && (languages || heading.role === 'clue')) languages = shared;
  }
  return languages;
}
