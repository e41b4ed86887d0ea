// Four weeks of one daily, which end today.
import type { VNode } from 'preact';
import { datesUpTo } from '../../../shared/games/daily';
import type { Mode, PlayerAnswer, Status } from '../../http';
import { modesOf } from '../choose/choice';
import { longestStreak, openDaily } from '../choose/dailies';
import { DAILY_MODES, MODES } from '../modes';
import { today, useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { LOCALE, t } from '../text';
import { dateName, FailureNotice, Options } from '../ui';

const WEEK = 7;
const DAYS_SHOWN = 4 * WEEK;

export const STATUS_MARKS: Readonly<Record<Status, string>> = { won: '✓', lost: '✗', playing: '…' };

export function statusName(status: Status): string {
  return t(status === 'playing' ? 'todayCarryOn' : status);
}

/** The history is asked for once the player is known, since they may decide its list and its mode. */
export function Calendar({ player, list }: { player?: PlayerAnswer; list: string }): VNode {
  const profile = currentProfile();
  const modes = modesOf(list, DAILY_MODES);
  const mode = modes.find((each) => each === (profile.details.calendarMode ?? usualMode(player))) ?? modes[0];
  const { value: history, failure } = useLoad(async () => {
    const id = player && profile.get('player');
    return id ? profile.backend.dailyHistory(id, { mode, list, date: today.value }) : player && [];
  }, [Boolean(player), mode, list]);
  const dates = datesUpTo(today.value, DAYS_SHOWN);

  function day(date: string, position: number): VNode {
    const { status, game } = history?.find((daily) => daily.date === date) ?? {};
    const isOpen = position >= DAYS_SHOWN - WEEK;
    const name = status ? statusName(status) : t(!history ? 'loading' : isOpen ? 'play' : 'todayNotPlayed');
    return (
      <button
        key={date}
        type="button"
        data-status={status}
        disabled={!status && !isOpen}
        aria-current={date === today.value && 'date'}
        aria-label={`${dateName(date)}: ${name}`}
        onClick={() => openDaily(list, mode, date, game)}
      >
        {new Date(date).getUTCDate().toLocaleString(LOCALE)}
        <small aria-hidden="true">{status && STATUS_MARKS[status]}</small>
      </button>
    );
  }

  return (
    <section class="card">
      <Options label={t('todayCalendar')} value={mode} onPick={(calendarMode) => profile.edit({ calendarMode })}>
        {modes.map((name) => [name, MODES[name].name])}
      </Options>
      <div class="calendar" aria-busy={!history}>
        {dates.slice(-WEEK).map((date) => (
          <small key={`weekday ${date}`} aria-hidden="true">
            {dateName(date, { weekday: 'narrow' })}
          </small>
        ))}
        {dates.map(day)}
      </div>
      <p class="note">{t('todayCatchUp')}</p>
      <FailureNotice failure={failure} />
    </section>
  );
}

/** Until a mode is picked, the calendar shows the daily with the longest streak, or else the one that was played last. */
function usualMode(player?: PlayerAnswer): Mode | undefined {
  return (longestStreak(player) ?? player?.games.find(({ daily }) => daily))?.mode;
}
