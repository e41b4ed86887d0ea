// The API and the page both write a room's CSV here. The file imports only types, so that it adds little to the page.
import type { Measure } from '../games/types';
import type { RoomAnswer, RoomCell } from './types';

type Total = 'rank' | 'name' | 'won' | 'misses' | 'points' | 'score';
type Detail = 'result' | 'misses' | 'points' | 'score' | 'hints' | 'missed';

/** Columns are written in the order of their headings, and one with no heading is left out. */
export interface CsvWording {
  /** Excel expects semicolons wherever numbers are written with a decimal comma. */
  readonly separator: ',' | ';';
  readonly totals: Partial<Record<Total, string>>;
  /** The details are repeated for each word or date. */
  readonly details: Partial<Record<Detail, string>>;
  readonly results: Record<RoomCell['status'] | 'resigned', string>;
}

const ENGLISH: CsvWording = {
  separator: ',',
  totals: { rank: 'Rank', name: 'Name', won: 'Won', misses: 'Misses', points: 'Points', score: 'Score' },
  details: { result: 'result', misses: 'misses', score: 'score', hints: 'hints', missed: 'wrong guesses' },
  results: { won: 'won', lost: 'lost', playing: 'playing', resigned: 'gave up' },
};

/** Excel reads a CSV as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\ufeff';
/**
 * A spreadsheet runs a cell that begins with one of these signs as a formula. If it expects another separator than the
 * file's, it ignores the quotes, so a cell may also begin after any separator within a text.
 */
const BEFORE_FORMULA = /(?:[,;\t\r\n]|^)(?=[\s"]*[-=+@－＝＋＠])/g;

/** Writes the host's table with a row for each member, and a few columns for each word or date. */
export function roomCsv({ words, dates = [], members = [] }: RoomAnswer, measure: Measure, wording = ENGLISH): string {
  const unused = measure === 'score' ? ['misses', 'points', 'hints', 'missed'] : ['score', !words && 'missed'];
  const totals = (Object.keys(wording.totals) as Total[]).filter((total) => !unused.includes(total));
  const details = (Object.keys(wording.details) as Detail[]).filter((detail) => !unused.includes(detail));
  const puzzles = words?.map(({ secret }, place) => `${place + 1}. ${secret}`) ?? dates;

  function detailOf(game: RoomCell, detail: Detail): string | number | undefined {
    if (detail === 'result') return wording.results[game.resigned ? 'resigned' : game.status];
    return detail === 'missed' ? game.missed?.join(', ') : game[detail];
  }

  const headings = [
    ...totals.map((total) => wording.totals[total]),
    ...puzzles.flatMap((puzzle) => details.map((detail) => `${puzzle}: ${wording.details[detail]}`)),
  ];
  const rows = members.map((row) => [
    ...totals.map((total) => row[total]),
    ...row.games.flatMap((game) => details.map((detail) => game && detailOf(game, detail))),
  ]);
  const lines = [headings, ...rows].map((cells) => `${cells.map(asText).join(wording.separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}

/** An apostrophe keeps a formula as text, and quotes keep a cell whole. */
function asText(value: string | number | null | undefined): string {
  const text = String(value ?? '').replace(BEFORE_FORMULA, "$&'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
