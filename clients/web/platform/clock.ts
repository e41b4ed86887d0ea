import { computed, signal } from '@preact/signals';
import { dateAt } from '../../../shared/games/daily';
import { onTrigger } from './triggers';

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

const now = signal(Date.now());
onTrigger(() => {
  now.value = Date.now();
});

/** The date as YYYY-MM-DD in the device's own time zone. */
export const today = computed(() => dateAt(now.value - new Date(now.value).getTimezoneOffset() * MINUTE_MS));

/** Midnight is asked of the calendar, because a day may not have 24 hours. */
export const minutesLeftToday = computed(() =>
  Math.ceil((new Date(now.value).setHours(24, 0, 0, 0) - now.value) / MINUTE_MS),
);
