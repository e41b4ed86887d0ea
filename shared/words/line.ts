import { type Outcome, refuse } from '../outcome';
import type { Alphabet } from './alphabet';
import { type Entry, readEntry } from './entry';
import { tidy } from './text';

/** A file with no line breaks is turned away before it is worked on. */
const LONGEST_LINE = 4000;
const QUOTED_CELL = /^"([^"]*(?:""[^"]*)*)"$/;
/** In prose a space follows, and in a number a digit stands on each side. */
const SEPARATOR = /[^\d\s][,;][^\s"]|[,;]"[^\s"]/;

/** Reads one line of a list: an entry, then perhaps a tab and a clue. Undefined if it is empty. */
export function readLine(
  line: string,
  alphabet: Alphabet,
  cluesFirst: boolean,
): Outcome<Entry, 'unplayable'> | undefined {
  const trimmed = line.trim();
  if (trimmed.length > LONGEST_LINE) return refuse('unplayable', 'is far longer than an entry and its clue can be');
  const cells = trimmed.split('\t').map((cell) => cell.trim());
  if (cluesFirst && cells.length > 1) [cells[0], cells[1]] = [cells[1], cells[0]];
  const [text, clue = ''] = cells.map(unquote);
  if (cells.length === 1 && tidy(text) === '') return undefined;
  const flaw = flawInCells(cells);
  return flaw ? refuse('unplayable', flaw) : readEntry(text, clue, alphabet);
}

/** The signs of a file that is not laid out as it seems. Columns after the second are the owner's own. */
function flawInCells(cells: readonly string[]): string | undefined {
  if (cells[0].startsWith('```')) return 'is a Markdown fence';
  if (cells.length === 1 && SEPARATOR.test(cells[0])) return 'has columns parted by "," or ";", where a tab is needed';
  if (cells[1] === '') return 'has more than one tab after its entry, so its clue is unclear';
  return cells.some(isHalfOfCell) ? 'has an unmatched quote, as a cell of several lines does' : undefined;
}

/** Spreadsheets put quotes around a cell that holds a comma or a quote. */
function unquote(cell: string): string {
  return QUOTED_CELL.exec(cell)?.[1].replaceAll('""', '"') ?? cell;
}

function isHalfOfCell(cell: string): boolean {
  return (cell.startsWith('"') || cell.endsWith('"')) && cell.split('"').length % 2 === 0;
}
