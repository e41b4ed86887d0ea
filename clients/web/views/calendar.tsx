// Four weeks of one daily, which end today.
import type { VNode } from 'preact';
import type { Status } from '../../http';
import { DAILY_MODES, MODES } from '../modes';
import { addDays } from '../store/daily';
import { read } from '../store/loader';
import { dailyOf, modesOf } from '../store/progress';
import { calendarModeOf, dailyListOf, historyQuery } from '../store/queries';
import { LOCALE, t } from '../text';
import { dateName } from '../wording';
import { FailureNotice, Options } from './parts';
import type { Props } from './props';

const WEEK = 7;
const DAYS_SHOWN = 4 * WEEK;

export const STATUS_MARKS: Readonly<Record<Status, string>> = { won: '✓', lost: '✗', playing: '…' };

export function statusName(status: Status): string {
  return t(status === 'playing' ? 'todayCarryOn' : status);
}

export function Calendar(props: Props): VNode {
  const { state, events } = props;
  const mode = calendarModeOf(state);
  const dates = Array.from({ length: DAYS_SHOWN }, (_, day) => addDays(state.today, day + 1 - DAYS_SHOWN));
  return (
    <section class="card">
      <Options legend={t('todayCalendar')} value={mode} onPick={events.showCalendar}>
        {modesOf(state, dailyListOf(state), DAILY_MODES).map((name) => [name, MODES[name].name])}
      </Options>
      <div class="calendar">
        {dates.slice(-WEEK).map((date) => (
          <small key={`weekday ${date}`} aria-hidden="true">
            {dateName(date, { weekday: 'narrow' })}
          </small>
        ))}
        {dates.map((date, day) => (
          <Day key={date} {...props} date={date} isOpen={day >= DAYS_SHOWN - WEEK} />
        ))}
      </div>
      <p class="note">{t('todayCatchUp')}</p>
      <FailureNotice failure={read(state, historyQuery(state, mode))?.failure} onRetry={events.retry} />
    </section>
  );
}

function Day({ state, events, date, isOpen }: Props & { date: string; isOpen: boolean }): VNode {
  const mode = calendarModeOf(state);
  const status = dailyOf(state, mode, date)?.status;
  const name = status ? statusName(status) : t(isOpen ? 'play' : 'todayNotPlayed');
  return (
    <button
      type="button"
      data-status={status}
      disabled={!status && !isOpen}
      aria-current={date === state.today && 'date'}
      aria-label={`${dateName(date)}: ${name}`}
      onClick={() => events.openDaily(mode, date)}
    >
      {new Date(date).getUTCDate().toLocaleString(LOCALE)}
      <small aria-hidden="true">{status && STATUS_MARKS[status]}</small>
    </button>
  );
}
