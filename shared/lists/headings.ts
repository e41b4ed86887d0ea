// Headings pick the columns, and every cell under them is taken whole.
import { DEFAULT_LANGUAGE } from '../words/alphabet';
import { headingOf, levelOf, namesEntries, type Role } from './heading-words';
import { type Candidate, COMMENT, filled, most, QUOTE_CURE, quoted, type Reading, type Row, type Table } from './table';

const SEARCHED_ROWS = 12;
/** A label is one or two short words, such as "Animal" or "Fun fact". */
const LABEL = /^[^\s.!?,]{1,25}(?: [^\s.!?,]{1,25})?$/;

type Columns = { entries: number[] } & Partial<Record<'clues' | 'dates' | 'levels' | 'modes', number>>;

/** Returns the row of headings. Only a title may be above it, which is narrower or has an empty line after it. */
export function findHeadings({ format, rows, headings }: Table): Row | undefined {
  const top = rows.slice(0, 200).filter(({ cells }) => cells[0] === '#' || !COMMENT.test(cells[0]));
  if (headings || (format === 'json' && top[0]?.cells.length === 1)) return headings;
  for (const [index, row] of top.slice(0, SEARCHED_ROWS).entries()) {
    const cells = filled(row.cells);
    const above = top.slice(0, index);
    const isSetApart = index > 0 && row.line > above[index - 1].line + 1;
    if (cells.length === 1) {
      // A typed list may well begin with the entry "word", so only a spreadsheet's single column has a heading.
      const isHeading = format !== 'text' && namesEntries(cells[0]) && (index === 0 || (index === 1 && isSetApart));
      if (isHeading && !(top[index + 1] && namesColumns(top[index + 1]))) return row;
    } else if (namesColumns(row) || (index === 0 && namesOneColumn(cells))) {
      if (isSetApart || above.every((title) => filled(title.cells).length < cells.length)) return row;
      const known = cells.map(headingOf);
      if (!known.some((one) => one?.isSeldomEntry) || !known.some((one) => one?.role === 'clue')) continue;
      throw new RangeError(
        `Line ${row.line}, ${quoted(cells.join('\t'))}, looks like headings, but what is above it looks like entries. Put the headings on the first line.`,
      );
    }
  }
  return undefined;
}

/** A row is the headings if it names the entries and another kind of column, two languages, or levels. */
function namesColumns({ cells }: Row): boolean {
  const headings = cells.slice(0, 100).flatMap((cell) => headingOf(cell) ?? []);
  const kinds = new Set(headings.map(({ role, languages }) => (role === 'language' ? languages[0] : role)));
  const hasEntries = headings.some(({ role }) => role === 'entry' || role === 'language');
  // A phrase in small letters is a clue, as "school week" is beside the entry "term".
  const hasClue = filled(cells).length <= 2 && cells.some((cell) => /^\p{Ll}.* /u.test(cell));
  return (hasEntries && kinds.size > 1 && !hasClue) || levelColumns(cells).length > 0;
}

/** A first row of short labels is the headings if one of them names a known column, as in "Tree, Hint". */
function namesOneColumn(cells: readonly string[]): boolean {
  const [first, ...others] = cells.slice(0, 100).map(headingOf);
  // Two words for the same column, such as "pista" and "clue", are an entry and its translation.
  const isTranslation = cells.length === 2 && first?.role === others[0]?.role && first !== others[0];
  if (isTranslation || !cells.every((cell) => LABEL.test(cell))) return false;
  const isLanguage = (cell: string): boolean => cell.length > 2 && headingOf(cell)?.role === 'language';
  if (cells.some(isLanguage) && cells.every((cell) => /^\p{Lu}\S+$/u.test(cell))) return true;
  return namesEntries(cells[0]) || others.some((heading) => heading?.isSeldomEntry) || /^(?:id|#)$/i.test(cells[0]);
}

/** Returns the columns under headings such as "Easy" and "Hard", unless another column might hold entries or clues. */
function levelColumns(names: readonly string[]): number[] {
  const columns = [...names.keys()].filter((column) => names[column] && headingOf(names[column])?.role !== 'other');
  const levels = new Set(columns.slice(0, 100).map((column) => levelOf(names[column])));
  return levels.size > 1 && !levels.has(undefined) ? columns : [];
}

export function readUnderHeadings({ format, rows }: Table, headings: Row, language?: string): Reading {
  const names = headings.cells;
  const body = rows.filter(({ line }) => line !== headings.line);
  const byLevel = levelColumns(names);
  const columns = byLevel.length > 0 ? { entries: byLevel } : pickColumns({ format, rows: body }, names, language);
  const { entries, clues = -1, dates = -1, levels = -1, modes = -1 }: Columns = columns;
  const [entry] = entries;

  function flawIn({ line, cells, flaw }: Row): string | undefined {
    if (line < headings.line) return 'is above the headings, as a title is';
    if (flaw) return flaw;
    if (cells.length === 1 && /^(?:#+|\/\/) /.test(cells[0]) && format !== 'json') return 'looks like a comment';
    if (cells[entry] === names[entry] && cells.join() === names.join()) return 'repeats the headings';
    if (format === 'csv' && cells.length > names.length && cells.slice(names.length).some(Boolean)) {
      return `has more cells than the headings. ${QUOTE_CURE}`;
    }
    return entries.some((column) => cells[column]) ? undefined : 'has no word';
  }

  const candidates: Candidate[] = [];
  for (const row of body.filter(({ line, cells }) => line > headings.line || !COMMENT.test(cells[0]))) {
    const cell = (column: number): string => (column < 0 ? '' : (row.cells[column] ?? ''));
    const flaw = flawIn(row);
    for (const column of flaw ? [entry] : entries.filter(cell)) {
      const [text, level] = [cell(column), byLevel.length > 0 ? names[column] : cell(levels)];
      candidates.push({ row, flaw, text, level, clue: cell(clues), date: cell(dates), mode: cell(modes) });
    }
  }
  const used = Object.entries({ clues, dates, levels, modes: dates < 0 ? -1 : modes });
  const sources = used.flatMap(([what, column]) => (column < 0 ? [] : `, ${what} from ${quoted(names[column])}`));
  const from = entries.map((column) => quoted(names[column])).join(' and ');
  const note = `Entries are from ${from}${clues < 0 ? ', with no clues' : ''}${sources.join('')}.`;
  return { candidates, notes: [note], languages: languagesOf(names[entry], names) };
}

function pickColumns({ format, rows }: Table, names: readonly string[], language = DEFAULT_LANGUAGE): Columns {
  // The order of a JSON object's keys means nothing.
  const isOrdered = format !== 'json';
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
  const foreign = languages.length > 1 || unknown.length === 0 ? languages : [];
  const named = [...columnsFor('entry'), ...inLanguage, ...foreign];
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
  const [clues] = [...columnsFor('clue'), ...spare.filter((column) => column !== entry)];
  // "Data" is a date in Italian, Polish and Portuguese, and anything at all in English.
  const dates = columnsFor('date').find((column) => !/^data$/i.test(names[column]) || holds(column, /\d/));
  return { entries: [entry], clues, dates, levels: columnsFor('level')[0], modes: columnsFor('mode')[0] };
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
