import Papa from 'papaparse';
import type { RoomAnswer, RoomCell } from '../../api/types';
import { RULES } from '../../games/registry';

/** Excel reads a CSV as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet runs a cell that begins like this as a formula. East Asian ones also take the wide forms. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

type Column = readonly [heading: string, valueIn: (cell: RoomCell) => string | number | undefined];

/** Writes the host's table with a row for each member, and a few columns for each word or date. */
export function csvOf({ mode, words, dates = [], members = [] }: RoomAnswer): string {
  const { measure } = RULES[mode];
  const columns: Column[] = [
    ['result', ({ status, resigned }) => (resigned ? 'gave up' : status)],
    [measure, (cell) => cell[measure]],
  ];
  if (measure === 'misses') columns.push(['hints', ({ hints }) => hints]);
  if (measure === 'misses' && words) columns.push(['wrong guesses', ({ missed }) => missed?.join(', ')]);

  const puzzles = words?.map(({ secret }, place) => `${place + 1}. ${secret}`) ?? dates;
  const headings = [
    'Rank',
    'Name',
    'Won',
    measure === 'misses' ? 'Misses' : 'Score',
    ...puzzles.flatMap((puzzle) => columns.map(([heading]) => `${puzzle}: ${heading}`)),
  ];
  const rows = members.map((row) => [
    row.rank,
    row.name,
    row.won,
    row[measure],
    ...row.games.flatMap((cell) => columns.map(([, valueIn]) => cell && valueIn(cell))),
  ]);
  return `${BYTE_ORDER_MARK}${Papa.unparse([headings, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
