// Where a returning player lands: today's dailies, four weeks of one of them, and the way to any other game.
import type { VNode } from 'preact';
import type { DailyMode, Mode, PlayerAnswer } from '../../http';
import { choose, currentChoice, modesOf, newGame } from '../choose/choice';
import { dailyListOf, openDaily, streakOf } from '../choose/dailies';
import { isPuzzle, routeOfListed } from '../games/copies';
import { DAILY_MODES, MODE_NAMES, MODES } from '../modes';
import { go, minutesLeftToday, today } from '../platform';
import { type PlayerLoad, usePlayer } from '../players/identity';
import { currentProfile } from '../players/tab';
import { LeagueCard, QuizCard } from '../rooms/entrances';
import { LOCALE, t } from '../text';
import { Card, describeList, FailureNotice, LanguagePicker, Link, listName, Screen } from '../ui';
import { Calendar, STATUS_MARKS, statusName } from './calendar';

export function Today(): VNode {
  return <TodayOf player={usePlayer()} />;
}

export function TodayOf({ player: { status, value: player, failure } }: { player: PlayerLoad }): VNode {
  const list = dailyListOf(player);
  const quiz = player?.games[0]?.room;
  const league = player?.rooms.find(({ kind }) => kind === 'league');
  return (
    <Screen title={t('today')}>
      {quiz && <QuizCard code={quiz} />}
      <section class="card" aria-busy={status === 'loading'}>
        <hgroup class="spread">
          <h3>{t('todayDailies')}</h3>
          <p class="note">
            <bdi>{listName(list)}</bdi>
          </p>
        </hgroup>
        {modesOf(list, DAILY_MODES).map((mode) => (
          <Daily key={mode} player={player} mode={mode} list={list} />
        ))}
        <p class="note">
          {status === 'loading' ? t('loading') : t('todayNext', { time: durationName(minutesLeftToday.value) })}
        </p>
        <FailureNotice failure={failure} />
      </section>
      {league && <LeagueCard key={league.room} code={league.room} isOnToday />}
      <MoreGames player={player} />
      <Calendar player={player} list={list} />
      <nav class="actions">
        <Link label={t('myGames')} to={{ kind: 'games' }} />
        <Link label={t('roomsTitle')} to={{ kind: 'rooms' }} />
        <Link label={t('challengeTitle')} to={{ kind: 'challenges' }} />
      </nav>
      <LanguagePicker />
    </Screen>
  );
}

/** Until the backend has answered, a daily says nothing of whether it has been played. */
function Daily({ player, mode, list }: { player?: PlayerAnswer; mode: DailyMode; list: string }): VNode {
  const begun = player ? [...player.dailies, ...player.games.filter(({ daily }) => daily === today.value)] : [];
  const status = begun.find((daily) => daily.mode === mode && daily.list === list)?.status;
  const streak = player ? streakOf(player, { mode, list }) : 0;
  return (
    <button type="button" class="daily" data-status={player ? status : 'unknown'} onClick={() => openDaily(list, mode)}>
      <span aria-hidden="true">{MODES[mode].picture}</span>
      <span>
        <b>{MODES[mode].name}</b>{' '}
        <small>{streak > 0 ? `🔥 ${t('todayStreak', { count: streak })}` : MODES[mode].about}</small>
      </span>{' '}
      <span class="status">
        <span aria-hidden="true">{status && status !== 'playing' && `${STATUS_MARKS[status]} `}</span>
        {status ? statusName(status) : player ? t('play') : '…'}
      </span>
    </button>
  );
}

function MoreGames({ player }: { player?: PlayerAnswer }): VNode {
  const { list, level } = currentChoice();

  /** Goes back to the unfinished game of that mode and the chosen list, or else starts one. */
  function playMode(mode: Mode): void {
    choose({ mode });
    const unfinished = player?.games.filter((game) => game.status === 'playing' && !isPuzzle(game));
    const begun = unfinished?.find((game) => game.mode === mode && game.list === list);
    if (begun) go(routeOfListed(currentProfile(), begun));
    else newGame();
  }

  return (
    <Card title={t('todayMore')}>
      <div class="modes">
        {modesOf(list, MODE_NAMES).map((mode) => (
          <button key={mode} type="button" onClick={() => playMode(mode)}>
            <span aria-hidden="true">{MODES[mode].picture} </span>
            {MODES[mode].name}
          </button>
        ))}
      </div>
      <a class="chip" href="#choose" title={t('chooseGame')}>
        <span aria-hidden="true">{describeList(list).picture}</span>
        <bdi class="clipped">{[listName(list), ...(level ? [t(`level_${level}`)] : [])].join(' · ')}</bdi>
        <span aria-hidden="true">▾</span>
      </a>
    </Card>
  );
}

function durationName(minutes: number): string {
  const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(LOCALE, { style: 'unit', unit, unitDisplay: 'long' }));
  return new Intl.ListFormat(LOCALE, { type: 'unit' }).format(parts);
}
