import { most, opensQuote, type Row, type Table, unquote, withPlainLineEnds } from './table';

/** A spreadsheet puts quotes around a cell of several lines. Its line ends become \r, so that it stays in one row. */
const QUOTED_CELL = /\t"(?:[^"\t]|""){1,2000}"(?![^\t\n])/g;
/** Matches the line under a Markdown table's headings, such as `|:--|--:|`. */
const RULE_OF_TABLE = /^(?=.*\|)(?=.*-)[-:|+ ]+$/;
/** Matches `**otter**`, `_otter_` and `[otter](link)`. */
const EMPHASIS = /^(\*{1,3}|_{1,2}|`)([^*_`]+)\1$|^\[([^\]]+)]\(\S+\)$/;
const ENTITIES = new Map(Object.entries({ nbsp: ' ', amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#x27': "'" }));

type Cutter = (line: string) => string[];

/** Reads lines whose cells are parted by tabs, as typed, pasted or exported by Anki, or by bars, as in Markdown. */
export function textTable(raw: string): Table {
  const text = withPlainLineEnds(raw).replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', '\r'));
  const lines = text.split('\n');
  const byTabs = (): Table => ({ format: 'text', rows: rowsOf(lines, ankiCutter(text) ?? cutAtTabs) });
  if (text.includes('\t') || !text.includes('|')) return byTabs();

  const rule = lines.findIndex((line) => RULE_OF_TABLE.test(line));
  const rows = rowsOf(lines, cutAtBars).filter(({ line }) => line !== rule + 1);
  // Lines count from 1, so the rule's index is the number of the line above it.
  const headings = rows.find(({ line }) => line === rule);
  const hasBars = ({ line }: Row): boolean => lines[line - 1].includes('|');
  if (!headings) return most(rows, hasBars) ? { format: 'text', rows } : byTabs();
  const marked = rows.map((row) => (hasBars(row) ? row : { ...row, flaw: 'is outside the table' }));
  return { format: 'text', rows: marked, headings };
}

export function withoutEmphasis(text: string): string {
  return text.replace(EMPHASIS, '$2$3');
}

function rowsOf(lines: readonly string[], cut: Cutter): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const content of lines) {
    const cells = cut(content);
    if (content.includes('"')) {
      const flaw = cells.some(opensQuote) ? 'has an unmatched quote' : undefined;
      rows.push({ line, cells: cells.map(unquote), flaw });
      line += content.split('\r').length - 1;
    } else if (cells.some(Boolean)) rows.push({ line, cells });
    line++;
  }
  return rows;
}

function cutAtTabs(line: string): string[] {
  return line.includes('\t') ? line.split('\t').map((cell) => cell.trim()) : [line.trim()];
}

function cutAtBars(line: string): string[] {
  const cells = line.replace(/^\s*\|/, '').split(/(?<!\\)\|/);
  return cells.map((cell) => withoutEmphasis(cell.replaceAll('\\|', '|').trim()));
}

/** Anki's export says in its first lines which columns are its own, and whether the rest are HTML. */
function ankiCutter(text: string): Cutter | undefined {
  const settings = /^\ufeff?(?:#[a-z ]+:.*\n){1,20}/.exec(text)?.[0];
  if (!settings) return undefined;
  const own = [...settings.matchAll(/ column:(\d+)/g)].map(([, column]) => Number(column) - 1);
  const clean = settings.includes('#html:true') ? withoutHtml : (cell: string) => cell;
  return (line) => {
    if (line.startsWith('#') && !line.includes('\t')) return [line];
    const fields = line.replace(/^#columns:/, '').split('\t');
    const kept = fields.filter((_, index) => !own.includes(index) || fields.length === 1);
    return kept.map((field) => clean(field.replace(/\[sound:[^[\]]*]/g, '')).trim());
  };
}

function withoutHtml(cell: string): string {
  return cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/g, ' ')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES.get(name) ?? entity);
}
