// What the screen needs to have fetched. After each event, the store fetches whatever is missing or stale.
import type { GameAnswer } from '../../http';
import { DEFAULT_LANGUAGE } from './choice';
import { type Query, read } from './loader';
import { gamesInProgress, type KnownGame, knownGames, languageOf } from './progress';
import {
  calendarModeOf,
  dailyListOf,
  historyQuery,
  invitationQuery,
  LISTS,
  resultsQuery,
  reviewQuery,
  statisticsQuery,
} from './queries';
import { roomQuery } from './room-query';
import { choiceOf, type State } from './state';

/** "My games" shows how far this many games have got, at the cost of a call for each. */
const PROGRESS_SHOWN = 6;

export function neededQueries(state: State): Query[] {
  const queries = [
    listsQuery(state),
    reviewQuery(state),
    resultsQuery(state),
    statisticsQuery(state),
    calendarQuery(state),
    invitationQuery(state),
    roomQuery(state),
    ...progressQueries(state),
  ];
  return queries.filter((query) => query !== undefined);
}

export function progressQuery({ id }: KnownGame): Query<GameAnswer> {
  return { key: `game ${id}`, fetch: ({ backend }) => backend.call('getGame', { id }) };
}

function progressQueries(state: State): Query[] {
  if (state.visit.place.kind !== 'games' || !hasStatistics(state)) return [];
  const online = gamesInProgress(state).filter(({ saved }) => !saved?.onDevice);
  return online.slice(0, PROGRESS_SHOWN).map(progressQuery);
}

/** The calendar waits for the statistics, which may decide its list and its mode. */
function calendarQuery(state: State): Query | undefined {
  const isShown = state.visit.place.kind === 'today' && hasStatistics(state);
  return isShown ? historyQuery(state, calendarModeOf(state)) : undefined;
}

function hasStatistics(state: State): boolean {
  return read(state, statisticsQuery(state))?.value !== undefined;
}

/**
 * The lists are also fetched to learn the language by which a list is named and, on Today, which modes can play a list
 * that is not in English.
 */
function listsQuery(state: State): Query | undefined {
  const { kind } = state.visit.place;
  const isNeeded =
    kind === 'today'
      ? [dailyListOf(state), choiceOf(state).list].some((list) => languageOf(state, list) !== DEFAULT_LANGUAGE)
      : kind === 'games' && knownGames(state).some(({ list }) => list && !languageOf(state, list));
  return isNeeded || ['choose', 'challenges', 'rooms'].includes(kind) ? LISTS : undefined;
}
