import { findColumns } from './columns';
import { findMarkers, undecorated } from './decoration';
import { findLayout, TIGHT_SEPARATOR } from './layouts';
import { hasContent, isFence, type Row, type Step, type Table } from './table';

/** `#blessed`, but not `# Birds` or `#html:true` */
const HASHTAG = /^#[^\s#:][^:]*$/;
const TITLES = [
  // Birds:
  /[:：]$/,
  // [Birds], --- Birds ---
  /^\[[^\]]*]$|^([-=*~])\1.*\1\1$/,
  // Week 3, Year 4 spellings
  /^(?:week|unit|lesson|list|grade|year|semana|unidad|lección|semaine|leçon|woche|lektion|урок) #?\d{1,2}\b/i,
  // Spelling words, Word list
  /^(?:spelling|vocabulary|word) (?:words|list)\b/i,
  // Author: Class 3
  /^(?:title|author|name|date|source|version|licen[cs]e|total): /i,
];

/** How a file's rows are read, whatever its format and language. */
export interface Reading {
  readonly notes: readonly string[];
  /** A row that is one plain word is that entry, and need not be read. */
  readonly keepsWords: boolean;
  /** Gives the cells entry, clue and date, or a flaw, or undefined for a row that was never meant as an entry. */
  read(row: Row): Row | undefined;
}

export function findReading(table: Table, language?: string): Reading {
  const steps: Step[] = [];
  let rows = table.sample;

  function take<Found extends Step | undefined>(step: Found): Found {
    if (!step) return step;
    steps.push(step);
    rows = rows.flatMap((row) => step.apply(row) ?? []).filter(({ flaw }) => !flaw);
    return step;
  }

  const { settled, named, keepsWords, cluesFirst } = take(findColumns(table, language));
  if (rows.length > 0) {
    take(findMarkers(rows, settled, named));
    const layout = settled
      ? undefined
      : take(
          findLayout(
            rows.map((row) => ({ ...row, cells: [undecorated(row.cells[0]), row.cells[1]] })),
            named,
          ),
        );
    // Headings may be laid out as the entries are: "Word - Clue".
    if (layout?.hasClue) take(findColumns({ typed: true, sample: rows }, language));
  }

  function read(first: Row): Row | undefined {
    if (first.flaw) return first;
    if (!hasContent(first) && !(cluesFirst && /^[#/]/.test(first.cells[0]) && first.cells[1])) {
      const mayBeEntry = (first.cells[1] || table.headingLine === false) && HASHTAG.test(first.cells[0]);
      return mayBeEntry ? { ...first, flaw: 'begins with "#", as a comment does' } : undefined;
    }
    if (isFence(first)) return { ...first, flaw: 'is a Markdown fence' };
    let row: Row | undefined = first;
    for (const step of steps) {
      row = step.apply(row);
      if (!row || row.flaw) return row;
    }
    const [text, clue, ...others] = row.cells;
    const flaw = settled || clue ? undefined : flawInLoneCell(text, table.typed);
    return { line: row.line, cells: [undecorated(text), clue, ...others], flaw };
  }

  return { notes: steps.flatMap(({ note }) => note ?? []), keepsWords: keepsWords && steps.length === 1, read };
}

function flawInLoneCell(text: string, typed: boolean): string | undefined {
  if (typed && TIGHT_SEPARATOR.test(text)) return 'has columns parted by "," or ";", where a tab is needed';
  const bare = undecorated(text);
  return TITLES.some((title) => title.test(bare)) ? 'looks like the title of a section' : undefined;
}
