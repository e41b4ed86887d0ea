import Papa from 'papaparse';
import { headingOf } from './heading-words';
import { filled, opensQuote, type Row, type Table, withPlainLineEnds } from './table';

/** Where two fit equally well, the earlier is less likely to be part of a clue. */
const SEPARATORS = ['\t', ';', '|', ','];
/** Excel names the separator in a first line such as `sep=;`. */
const SEPARATOR_LINE = /^"?sep=([\t;|,:])"?[\t;|, ]*(?=\n)/i;
const SEARCHED_CHARACTERS = 20_000;
/** A null character, which no readable file holds, marks a cell whose opening quote is never closed. */
const UNCLOSED = '\0';

/** Reads a `.csv` or `.tsv` file, whichever separator it really has. */
export function csvTable(raw: string): Table {
  const whole = withPlainLineEnds(raw);
  const body = whole.replace(SEPARATOR_LINE, '');
  const delimiter = SEPARATOR_LINE.exec(whole)?.[1] ?? findSeparator(body);
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(withStrictQuotes(body, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode cuts up the whole file before it gives the first row.
    fastMode: false,
    step({ data }) {
      const flaw = data.some((cell) => cell.startsWith(UNCLOSED)) ? 'has an unmatched quote' : undefined;
      const cells = data.map((cell) => (flaw ? cell.replace(UNCLOSED, '') : cell).trim());
      if (cells.some(Boolean)) rows.push({ line, cells, flaw });
      line++;
      for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
  return { format: 'csv', rows };
}

/**
 * The separator is the one that parts the headings, or else the one that most lines have. A comma or semicolon before a
 * space is usually prose, so it counts for half, and only if most lines have one.
 */
function findSeparator(text: string): string {
  const top = text.slice(0, SEARCHED_CHARACTERS);
  const partsHeadings = (line: string, separator: string): boolean =>
    line.split(separator).filter(headingOf).length > 1;
  const lines = filled(top.replace(/(?<=^|[\t;|,]) ?"[^"]*(?:""[^"]*)*"/gm, 'x').split('\n'));
  const tightLines = lines.map((line) => line.replace(/[,;] |(?<=\d),(?=\d{3}\b)/g, ' '));
  const scores = SEPARATORS.map((separator) => {
    if (partsHeadings(top.split('\n', 1)[0], separator)) return Number.POSITIVE_INFINITY;
    const [all, tight] = [lines, tightLines].map((some) => some.filter((line) => line.includes(separator)).length);
    return 2 * all > lines.length ? (all + tight) / 2 : tight;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** Escapes a quote that does not enclose a whole cell, because the parser would take later rows into that cell. */
function withStrictQuotes(text: string, separator: string): string {
  if (!text.includes('"')) return text;
  const cell = new RegExp(
    `(?<![^${separator}\n]) *(?:("[^"]*(?:""[^"]*){0,1000}") *(?![^${separator}\n])|("[^${separator}\n]*))`,
    'g',
  );
  return text.replace(cell, (_, strict?: string, stray: string = '') => {
    return strict ?? `"${opensQuote(stray) ? UNCLOSED : ''}${stray.replaceAll('"', '""')}"`;
  });
}
