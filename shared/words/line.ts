import { accept, type Outcome, refuse } from '../outcome';
import type { Alphabet } from './alphabet';
import { type Entry, readEntry } from './entry';
import { tidy } from './text';

const QUOTED_CELL = /^"([^"]*(?:""[^"]*)*)"$/;

/** Reads one line of a list: an entry, then perhaps a tab and a clue. Undefined if it is empty. */
export function readLine(line: string, alphabet: Alphabet): Outcome<Entry> | undefined {
  const cells = line
    .split('\t')
    .map((cell) => cell.trim())
    .filter((cell) => tidy(unquote(cell)) !== '');
  if (cells.length === 0) return undefined;
  if (cells.length > 2) return refuse('invalid_secret', 'has more than two columns');
  if (cells.some(isHalfOfCell))
    return refuse('invalid_secret', 'has an unmatched quote, as a cell of several lines does');
  const entry = readEntry(unquote(cells[0]), unquote(cells[1] ?? ''), alphabet);
  if (!entry.ok) return entry;
  return /^(clue|hint)s?$/i.test(entry.value.clue ?? '')
    ? refuse('invalid_secret', 'is a row of column headings')
    : accept(entry.value);
}

/** Spreadsheets put quotes around a cell that holds a comma or a quote. */
function unquote(cell: string): string {
  return QUOTED_CELL.exec(cell)?.[1].replaceAll('""', '"') ?? cell;
}

function isHalfOfCell(cell: string): boolean {
  return (cell.startsWith('"') || cell.endsWith('"')) && cell.split('"').length % 2 === 0;
}
