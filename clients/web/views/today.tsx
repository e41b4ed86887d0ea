// Where a returning player lands: today's dailies, four weeks of one of them, and the way to any other game.
import type { VNode } from 'preact';
import type { DailyMode } from '../../http';
import { DAILY_MODES, MODE_NAMES, MODES } from '../modes';
import { minutesLeftToday } from '../store/daily';
import { read } from '../store/loader';
import { dailyOf, languageOf, modesOf, streakOf } from '../store/progress';
import { dailyListOf, statisticsQuery } from '../store/queries';
import { choiceOf } from '../store/state';
import { LOCALE, t } from '../text';
import { describeList, LEVELS, listName } from '../wording';
import { Calendar, STATUS_MARKS, statusName } from './calendar';
import { LanguagePicker } from './language-picker';
import { FailureNotice, Screen } from './parts';
import type { Props } from './props';
import { League } from './rooms/entrances';

export function Today(props: Props): VNode {
  const { state, events } = props;
  const list = dailyListOf(state);
  return (
    <Screen title={t('today')}>
      <section class="card">
        <hgroup class="spread">
          <h3>{t('todayDailies')}</h3>
          <p class="note">
            <bdi>{listName(list, languageOf(state, list))}</bdi>
          </p>
        </hgroup>
        {modesOf(state, list, DAILY_MODES).map((mode) => (
          <Daily key={mode} {...props} mode={mode} />
        ))}
        <p class="note">{t('todayNext', { time: durationName(minutesLeftToday(state.now)) })}</p>
        <FailureNotice failure={read(state, statisticsQuery(state))?.failure} onRetry={events.retry} />
      </section>
      <League {...props} />
      <MoreGames {...props} />
      <Calendar {...props} />
      <nav class="actions">
        <a class="button" href="#games">
          {t('myGames')}
        </a>
        <a class="button" href="#rooms">
          {t('roomsTitle')}
        </a>
        <a class="button" href="#challenges">
          {t('challengeTitle')}
        </a>
      </nav>
      <LanguagePicker />
    </Screen>
  );
}

function Daily({ state, events, mode }: Props & { mode: DailyMode }): VNode {
  const status = dailyOf(state, mode, state.today)?.status;
  const streak = streakOf(state, mode, dailyListOf(state));
  return (
    <button type="button" class="daily" data-status={status} onClick={() => events.openDaily(mode)}>
      <span aria-hidden="true">{MODES[mode].picture}</span>
      <span>
        <b>{MODES[mode].name}</b>{' '}
        <small>{streak > 0 ? `🔥 ${t('todayStreak', { count: streak })}` : MODES[mode].about}</small>
      </span>{' '}
      <span class="status">
        <span aria-hidden="true">{status && status !== 'playing' && `${STATUS_MARKS[status]} `}</span>
        {status ? statusName(status) : t('play')}
      </span>
    </button>
  );
}

function MoreGames({ state, events }: Props): VNode {
  const { list, level } = choiceOf(state);
  const language = languageOf(state, list);
  return (
    <section class="card">
      <h3>{t('todayMore')}</h3>
      <div class="modes">
        {modesOf(state, list, MODE_NAMES).map((mode) => (
          <button key={mode} type="button" onClick={() => events.switchMode(mode)}>
            <span aria-hidden="true">{MODES[mode].picture} </span>
            {MODES[mode].name}
          </button>
        ))}
      </div>
      <a class="chip" href="#choose" title={t('chooseGame')}>
        <span aria-hidden="true">{describeList(list, language).picture}</span>
        <bdi class="clipped">{[listName(list, language), ...(level ? [LEVELS[level]] : [])].join(' · ')}</bdi>
        <span aria-hidden="true">▾</span>
      </a>
    </section>
  );
}

function durationName(minutes: number): string {
  const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(LOCALE, { style: 'unit', unit, unitDisplay: 'long' }));
  return new Intl.ListFormat(LOCALE, { type: 'unit' }).format(parts);
}
