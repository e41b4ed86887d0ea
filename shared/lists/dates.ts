import type { Entry } from '../words/entry';
import type { DatedEntry } from '../words/word-list';
import { quoted } from './table';

/** The catalogue holds them all, and every cold start reads the catalogue. */
export const MAX_DATES = 10_000;
const DAY_MS = 86_400_000;
/** Spreadsheets count days from here. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);
/** `T00:00:00.000Z` or ` 12:00 AM` */
const TIME = /(?:T|,? )(\d{1,2}:\d\d(?::\d\d)?)(?:\.\d+)? ?(?:[ap]m)? ?(Z|UTC|GMT|[+-]\d\d:?\d\d)?$/i;
const CURE = 'Write it as year-month-day, such as 2027-03-25';

export interface DatedRow {
  readonly date: string;
  readonly mode: string;
  readonly entry: Entry;
}

/** The dates that a text can mean, by the order of its parts. */
type Readings = Map<string, string>;

/** Returns the dailies by date. 03/04/2027 is read only if the column's other dates show which part is the day. */
export function readDailies(rows: readonly DatedRow[], language: string): DatedEntry[] {
  const months = monthNames(language);
  const readings = rows.map(({ date }) => readingsOf(date, months));
  const shown = new Set(readings.flatMap((reading) => (reading.size === 1 ? [...reading.keys()] : [])));
  const dailies = new Map<string, DatedEntry>();
  for (const [index, row] of rows.entries()) {
    const named = `The date ${quoted(row.date)} of ${quoted(row.entry.text)}`;
    const all = [...readings[index]];
    const fitting = all.filter(([order]) => shown.has(order));
    const [date, other] = new Set((fitting.length > 0 ? fitting : all).map(([, reading]) => reading));
    if (!date) {
      throw new RangeError(
        `${named} is no day of the calendar. ${CURE}, or rename the column if it is not for dailies.`,
      );
    }
    if (other) throw new RangeError(`${named} could be ${date} or ${other}. ${CURE}.`);
    const mode = modeOf(row);
    const daily = dailies.get(date + mode) ?? { ...row.entry, date, mode };
    if (daily.text !== row.entry.text) {
      throw new RangeError(
        `${quoted(daily.text)} and ${quoted(row.entry.text)} share the date ${date}, which has one ${mode} daily. Change a date or a Mode.`,
      );
    }
    dailies.set(date + mode, daily);
  }
  return [...dailies].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, daily]) => daily);
}

function modeOf({ mode, entry }: DatedRow): string {
  if (/^(?:classic)?$/i.test(mode)) return 'classic';
  if (/^criss\W?cross$/i.test(mode)) return 'criss-cross';
  throw new RangeError(
    `The mode ${quoted(mode)} of ${quoted(entry.text)} takes no dated entry. Write classic or criss-cross, or rename the column.`,
  );
}

function readingsOf(cell: string, months: readonly string[][]): Readings {
  const written = cell.normalize('NFKC').slice(0, 100);
  const [, time, zone] = TIME.exec(written) ?? [];
  const text = written.replace(TIME, '');
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const words = text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];
  const named = months.flatMap((names, index) =>
    words.some((word) => names.some((name) => name.startsWith(word))) ? String(index + 1) : [],
  );
  const [a, b, c] = numbers;
  let orders: Record<string, string | undefined> = {};
  if (/^\d{5}(?:\.0+)?$/.test(text)) {
    const serial = new Date(SERIAL_ZERO + Number(text) * DAY_MS).toISOString().slice(0, 10);
    orders = { clear: serial.startsWith('20') ? serial : undefined };
  } else if (/^\d{8}$/.test(text)) {
    orders = { clear: dateOf(text.slice(0, 4), text.slice(4, 6), text.slice(6)) };
  } else if (numbers.length === 2 && named.length === 1) {
    orders = { clear: a.length === 4 ? dateOf(a, named[0], b) : dateOf(b, named[0], a) };
  } else if (numbers.length === 3) {
    orders =
      a.length === 4
        ? { clear: dateOf(a, b, c) }
        : { dmy: dateOf(c, b, a), mdy: dateOf(c, a, b), ymd: dateOf(a, b, c) };
  }
  // Sheets exports a local midnight as 23:00Z of the day before.
  if (orders.clear && zone && /^(Z|UTC|GMT)$/i.test(zone) && Number.parseInt(time, 10) >= 12) {
    const next = new Date(Date.parse(orders.clear) + DAY_MS).toISOString().slice(0, 10);
    orders = { here: orders.clear, east: next };
  }
  return new Map(Object.entries(orders).filter((pair): pair is [string, string] => pair[1] !== undefined));
}

function dateOf(year: string, month: string, day: string): string | undefined {
  const date = `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date) ? date : undefined;
}

/** For each month, its names in English and in the list's language, as they stand alone and in a date. */
function monthNames(language: string): string[][] {
  const formats = ['en', language].flatMap((locale) =>
    ([undefined, 'numeric'] as const).map(
      (day) => new Intl.DateTimeFormat([locale, 'en'], { day, month: 'long', calendar: 'gregory', timeZone: 'UTC' }),
    ),
  );
  return Array.from({ length: 12 }, (_, month) =>
    formats.flatMap((format) =>
      format
        .formatToParts(Date.UTC(2027, month))
        .flatMap(({ type, value }) => (type === 'month' ? value.toLowerCase() : [])),
    ),
  );
}
