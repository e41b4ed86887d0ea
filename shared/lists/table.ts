// A list is read in two steps. A format's reader gives a table of rows, and knows nothing of what they mean. The rules
// in docs/word-lists.md then turn each row into a candidate entry, under headings or without them.
import { MAX_LIST_ENTRIES } from '../limits';

export interface Row {
  readonly line: number;
  /** The cells are trimmed, and have lost a spreadsheet's quotes. */
  readonly cells: readonly string[];
  /** A flaw says why the row is left out. It completes a sentence that starts with "it". */
  readonly flaw?: string;
}

export interface Table {
  readonly format: 'text' | 'csv' | 'json';
  /** Empty lines have no row. */
  readonly rows: readonly Row[];
  /** Some formats say which row is the headings, such as a Markdown table. */
  readonly headings?: Row;
  /** The key above a JSON file's words, such as "palabras", may show their language. */
  readonly groupKey?: string;
}

/** A candidate is what a row offers as an entry. It may yet prove unplayable. */
export interface Candidate {
  readonly row: Row;
  text: string;
  clue: string;
  flaw?: string;
  readonly date?: string;
  readonly level?: string;
  readonly mode?: string;
}

export interface Reading {
  /** Every row is a candidate, unless it is the headings or a comment. */
  readonly candidates: readonly Candidate[];
  readonly notes: readonly string[];
  /** The headings are in one of these languages. */
  readonly languages?: readonly string[];
}

/** Matches `# birds`, `// birds`, `;;; birds` and ruled lines, but not `#1 fan`. */
export const COMMENT = /^(?:#(?!\d)|\/\/|;+ |[-=*_~+ ]{3,}$)/;
/** Matches a text that begins with `2027-03-25`, `25.3.27` or `25-Mar-2027`. */
export const DATE = /^\d{1,4}([-/.])(?:\d\d?|[a-z]{3})\1\d{1,4}(?!\d)/i;

export const QUOTE_CURE = 'Put quotes around a cell that holds the separator';

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}

/** Shortens text for a message, which a long line must not swamp. */
export function quoted(text: string): string {
  return `"${(text.length > 60 ? `${text.slice(0, 60)}...` : text).replaceAll('\t', ' | ')}"`;
}

export function tooManyEntries(): RangeError {
  return new RangeError('The list has more than 2 million entries. Split it into smaller lists.');
}

/** Too many lines are refused before their rows can fill the memory. */
export function refuseTooManyLines(text: string, limit: number): void {
  const filledLine = /\S[^\r\n]*/g;
  if (text.length <= 2 * limit) return;
  for (let count = 1; filledLine.test(text); count++) if (count > limit) throw tooManyEntries();
}

export function withPlainLineEnds(text: string): string {
  // One line is allowed for the headings.
  refuseTooManyLines(text, MAX_LIST_ENTRIES + 1);
  return text.replace(/\r\n?/g, '\n');
}

/** Spreadsheets put quotes around a cell that holds a comma or a quote. */
export function unquote(cell: string): string {
  if (!cell.startsWith('"')) return cell;
  return /^"([^"]*(?:""[^"]*)*)"$/.exec(cell)?.[1].replaceAll('""', '"').trim() ?? cell;
}

export function opensQuote(cell: string): boolean {
  return cell.startsWith('"') && cell.split('"').length % 2 === 0;
}
