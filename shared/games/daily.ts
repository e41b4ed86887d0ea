import { accept, type Outcome, refuse } from '../outcome';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const EARLIEST_ZONE = 14 * HOUR;
const LATEST_ZONE = -12 * HOUR;
const DAYS_OPEN_AFTER = 7;

/**
 * The time at which a date's puzzle closes, if it is open now. It is open while it is today,
 * or at most seven days ago, somewhere on Earth.
 */
export function dailyClosingTime(date: string, now: number): Outcome<number> {
  const first = dateAt(now + LATEST_ZONE - DAYS_OPEN_AFTER * DAY);
  const last = dateAt(now + EARLIEST_ZONE);
  if (date < first || date > last) return refuse('date_out_of_range', `Choose a date from ${first} to ${last}.`);
  return accept(Date.parse(date) + (DAYS_OPEN_AFTER + 1) * DAY - LATEST_ZONE);
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}
