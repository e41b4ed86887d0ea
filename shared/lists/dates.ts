import { DAILY_MODES, DEFAULT_MODE, RULES } from '../games/registry';
import type { DatedEntry } from '../words/word-list';
import { quoted } from './table';

/** Every cold start reads the catalogue, which holds all dated entries, so their number is limited. */
const MAX_DATES = 10_000;
/** Matches a time after a date, but not a late hour in UTC, which may be its author's midnight of the next day. */
const TIME = /(?:T|,? )(?!(?:1[2-9]|2\d):.*(?:Z|UTC|GMT)$)\d\d?:[\d:.]+ ?(?:[ap]m)? ?(?:Z|UTC|GMT|[+-]\d\d:?\d\d)?$/i;
const CURE = 'Write it as year-month-day, such as 2027-03-25';

/** Reads the rows' dates and modes. 03/04/2027 is read only if the other dates show which part is the day. */
export function readDailies(rows: readonly DatedEntry[], language: string): DatedEntry[] {
  if (rows.length > MAX_DATES) throw new RangeError(`More than ${MAX_DATES} entries have a date. Delete past ones.`);
  const months = monthNames(language);
  const readings = rows.map(({ date }) => Object.entries(datesByOrder(date, months)).filter(([, day]) => day));
  const provenOrders = new Set(readings.flatMap((all) => (all.length === 1 ? all[0][0] : [])));
  const dailies = new Map<string, DatedEntry>();
  for (const [index, row] of rows.entries()) {
    const named = `The date ${quoted(row.date)} of ${quoted(row.text)}`;
    const proven = readings[index].filter(([order]) => provenOrders.has(order));
    const [date, other] = new Set((proven.length > 0 ? proven : readings[index]).map(([, day]) => day));
    if (!date) throw new RangeError(`${named} is no clear day of the calendar. ${CURE}, or rename the column.`);
    if (other) throw new RangeError(`${named} could be ${date} or ${other}. ${CURE}.`);
    const mode = modeOf(row);
    const daily = dailies.get(date + mode) ?? { ...row, date, mode };
    if (daily.text !== row.text) {
      throw new RangeError(`${quoted(daily.text)} and ${quoted(row.text)} share the date ${date}. Move one.`);
    }
    dailies.set(date + mode, daily);
  }
  return [...dailies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, daily]) => daily);
}

/** Only a mode that draws its daily's word can be given one. Capitals, spaces and hyphens in its name do not matter. */
function modeOf({ mode, text }: DatedEntry): string {
  const modes = DAILY_MODES.filter((name) => RULES[name].drawsWord);
  const bare = (name: string): string => name.toLowerCase().replace(/\W/g, '');
  const found = modes.find((name) => bare(name) === bare(mode || DEFAULT_MODE));
  if (found) return found;
  throw new RangeError(
    `The mode ${quoted(mode)} of ${quoted(text)} takes no dated entry. Write ${modes.join(' or ')}, or rename the column.`,
  );
}

/** Returns the date that a cell means in each order of its parts. A cell that shows its own order is `clear`. */
function datesByOrder(cell: string, months: readonly string[]): Record<string, string | undefined> {
  const text = cell.normalize('NFKC').slice(0, 100).replace(TIME, '');
  if (/^\d{5}(?:\.0+)?$/.test(text)) {
    // A spreadsheet's serial number counts the days since 30 December 1899.
    const date = new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10);
    return date.startsWith('20') ? { clear: date } : {};
  }
  const numbers: string[] = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const words = text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];
  const [month, otherMonth] = new Set(
    months.flatMap((name, index) => (words.some((word) => name.startsWith(word)) ? String((index % 12) + 1) : [])),
  );
  const [a, b, c] = numbers;
  if (numbers.length === 2 && month && !otherMonth) {
    return { clear: a.length === 4 ? dateOf(a, month, b) : dateOf(b, month, a) };
  }
  if (numbers.length !== 3) return {};
  if (a.length === 4) return { clear: dateOf(a, b, c) };
  return { dmy: dateOf(c, b, a), mdy: dateOf(c, a, b), ymd: dateOf(a, b, c) };
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const date = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** Returns the twelve months in English and then in the list's language, in the form that they take in a date. */
function monthNames(language: string): string[] {
  return ['en', language].flatMap((locale) => {
    const format = new Intl.DateTimeFormat([locale, 'en'], { day: 'numeric', month: 'long', calendar: 'gregory' });
    const dates = Array.from({ length: 12 }, (_, month) => format.formatToParts(new Date(2027, month, 15)));
    return dates.map((parts) => parts.find(({ type }) => type === 'month')?.value.toLowerCase() ?? '');
  });
}
