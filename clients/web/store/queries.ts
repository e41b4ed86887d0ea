// Everything that the page reads through the loader. A function here gives undefined when the screen does not need
// its query, and `needs.ts` lists those that the store fetches.
import type { DailyHistoryAnswer, DailyMode, ListAnswer, PlayerAnswer, ResultsAnswer, Review } from '../../http';
import { DAILY_MODES } from '../modes';
import { asKnownPlayer, clientFor } from './clients';
import { type Query, read } from './loader';
import { isOver, type SavedGame } from './moves';
import { choose, fitToLists } from './settings';
import { choiceOf, onBoard, questionOf, type State } from './state';

export const LISTS: Query<readonly ListAnswer[]> = {
  key: 'lists',
  outlivesVisit: true,
  fetch: ({ backend }) => backend.lists(),
  onSettled: (state, { value }) => (value ? fitToLists(state, value) : {}),
};

export function reviewQuery(state: State): Query<Review> | undefined {
  const finished = finishedOnBoard(state);
  if (!finished) return undefined;
  return {
    key: `review ${finished.id}`,
    fetch: async (services) => (await clientFor(services, finished)).call('getReview', { id: finished.id }),
  };
}

/** How everyone did at the daily or the challenge that the player has finished. */
export function resultsQuery(state: State): Query<ResultsAnswer> | undefined {
  const game = finishedOnBoard(state)?.game;
  if (!game) return undefined;
  const { id, daily, challenge, mode, list } = game;
  const key = `results ${id}`;
  if (daily) return { key, fetch: ({ backend }) => backend.dailyResults(daily, { mode: mode as DailyMode, list }) };
  return challenge ? { key, fetch: ({ backend }) => backend.challengeResults(challenge) } : undefined;
}

/** The key has the date, so that yesterday's streak is never shown as today's. */
export function statisticsQuery(state: State): Query<PlayerAnswer> | undefined {
  const { today, saved, visit } = state;
  const { player, seat, isHost } = saved;
  const isShown = ['home', 'today', 'games', 'rooms'].includes(visit.place.kind) || finishedOnBoard(state)?.game?.daily;
  if (!player || !isShown) return undefined;
  return {
    key: `statistics ${seat} ${today}`,
    fetch: (services) => asKnownPlayer(services, seat, (id) => services.backend.getPlayer(id, today)),
    onSettled: (current, { value }) => ({
      effect(services) {
        // A quiz that was set on another device makes its host one here too.
        const hostsQuiz = value?.rooms.some((room) => room.isHost && room.kind === 'quiz');
        if (hostsQuiz && !isHost) services.saved.editProfile(seat, { isHost: true });
        // A player who is new to this device carries on with the words that they last played elsewhere.
        const list = value?.games.find((game) => game.list && !game.daily)?.list;
        if (list && !current.saved.choice && current.saved.games.length === 0) services.dispatch(choose, { list });
      },
    }),
  };
}

/** The player's games of one daily in the last four weeks. */
export function historyQuery(state: State, mode: DailyMode): Query<DailyHistoryAnswer['dailies']> | undefined {
  const { player } = state.saved;
  const daily = { mode, list: dailyListOf(state), date: state.today };
  if (!player) return undefined;
  return { key: `history ${JSON.stringify(daily)}`, fetch: ({ backend }) => backend.dailyHistory(player, daily) };
}

function longestStreak(state: State): PlayerAnswer['streaks'][number] | undefined {
  const lists = read(state, LISTS)?.value;
  const running = (read(state, statisticsQuery(state))?.value?.streaks ?? []).filter(
    ({ current, list }) => current > 0 && (lists?.some(({ name }) => name === list) ?? true),
  );
  return running.sort((one, other) => other.current - one.current)[0];
}

/** A player who has not yet opened a daily from this device's Today carries on their longest streak. */
export function dailyListOf(state: State): string {
  return state.saved.dailyList ?? longestStreak(state)?.list ?? choiceOf(state).list;
}

/** The calendar opens on the daily with the longest streak, or else on the one that was played last. */
export function calendarModeOf(state: State): DailyMode {
  const usual = longestStreak(state) ?? read(state, statisticsQuery(state))?.value?.games.find(({ daily }) => daily);
  return state.visit.calendarMode ?? DAILY_MODES.find((mode) => mode === usual?.mode) ?? DAILY_MODES[0];
}

/** A challenge is looked up while its invitation is on show, so that nobody types a name for one that is gone. */
export function invitationQuery(state: State): Query<ResultsAnswer> | undefined {
  const { place } = state.visit;
  if (place.kind !== 'challenge' || questionOf(state) !== 'name') return undefined;
  return { key: `invitation ${place.id}`, fetch: ({ backend }) => backend.challengeResults(place.id) };
}

/** The results, with names, of a challenge that was set here. They are fetched only when the setter asks. */
export function solversQuery(state: State, id: string): Query<ResultsAnswer> {
  const setterKey = state.saved.challenges.find(({ challenge }) => challenge === id)?.key;
  return { key: `solvers ${id}`, fetch: ({ backend }) => backend.challengeResults(id, setterKey) };
}

function finishedOnBoard(state: State): SavedGame | undefined {
  const shown = onBoard(state);
  return shown && isOver(shown) ? shown : undefined;
}
