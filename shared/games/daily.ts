const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const EARLIEST_ZONE = 14 * HOUR;
const LATEST_ZONE = -12 * HOUR;
const DAYS_OPEN_AFTER = 7;

/** A daily is open if its date is today, or at most seven days ago, in any time zone. */
export function openDates(now: number): { first: string; last: string } {
  return { first: dateAt(now + LATEST_ZONE - DAYS_OPEN_AFTER * DAY), last: dateAt(now + EARLIEST_ZONE) };
}

/** Returns the UTC date of a time, as YYYY-MM-DD. */
export function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** Counts the days from 1970 to a date. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

/** Lists `count` dates in order, ending with `last`. */
export function datesUpTo(last: string, count: number): string[] {
  return Array.from({ length: count }, (_, place) => dateAt(Date.parse(last) - (count - 1 - place) * DAY));
}
