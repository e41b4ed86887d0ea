// A player's games, from what this device has saved and what the backend lists.
import type { DailyMode, GameAnswer, Mode, Status } from '../../http';
import { MODES } from '../modes';
import { DEFAULT_LANGUAGE, hasOnlyDailies, isBuiltInEnglish } from './choice';
import { oldStreakOn } from './daily';
import { read } from './loader';
import type { SavedGame } from './moves';
import { dailyListOf, historyQuery, LISTS, statisticsQuery } from './queries';
import type { State } from './state';

export interface KnownGame
  extends Pick<GameAnswer, 'id' | 'mode' | 'status' | 'list' | 'daily' | 'challenge' | 'room'> {
  /** This is absent if the game has only been played on other devices. */
  readonly saved?: SavedGame;
}

/** The games that this device has saved come first. A game is over if either side knows that it is. */
export function knownGames(state: State): KnownGame[] {
  const listed = read(state, statisticsQuery(state))?.value?.games ?? [];
  const here = state.saved.games.flatMap((saved) => {
    const { game, isMissing } = saved;
    if (!game || isMissing) return [];
    const status = game.status === 'playing' ? listed.find(({ id }) => id === game.id)?.status : undefined;
    return { ...game, status: status ?? game.status, saved };
  });
  return [...here, ...listed.filter(({ id }) => !here.some((known) => known.id === id))];
}

export function gamesInProgress(state: State): KnownGame[] {
  return knownGames(state).filter(({ status }) => status === 'playing');
}

/** Gives the player's game of one daily of their list, if they have started it. */
export function dailyOf(state: State, mode: DailyMode, date: string): { id: string; status: Status } | undefined {
  const list = dailyListOf(state);
  const history = read(state, historyQuery(state, mode))?.value;
  const listed = history?.find((daily) => daily.date === date);
  const known = knownGames(state).find((game) => game.daily === date && game.mode === mode && game.list === list);
  return listed && (known?.status ?? 'playing') === 'playing' ? { id: listed.game, status: listed.status } : known;
}

/** A daily that was lost today ends the streak, though the backend's `current` still counts up to yesterday. */
export function streakOf(state: State, mode: Mode, list: string | undefined): number {
  const { today } = state;
  const todays = knownGames(state).find((game) => game.daily === today && game.mode === mode && game.list === list);
  if (todays?.status === 'lost') return 0;
  const streaks = read(state, statisticsQuery(state))?.value?.streaks ?? [];
  const current = streaks.find((streak) => streak.mode === mode && streak.list === list)?.current ?? 0;
  return current && Math.max(current, oldStreakOn(today, state.saved.oldStreak));
}

/** A list's name does not tell its language, so that comes from the backend's lists or from a game of that list. */
export function languageOf(state: State, list: string | undefined): string | undefined {
  if (isBuiltInEnglish(list)) return DEFAULT_LANGUAGE;
  const listed = read(state, LISTS)?.value?.find(({ name }) => name === list);
  return (listed ?? state.saved.games.find(({ game }) => list && game?.list === list)?.game)?.language;
}

/** Leaves out the modes that can play none of a list's entries. A list of dated rows alone counts no entry, so it keeps all. */
export function modesOf<M extends Mode>(state: State, list: string, modes: readonly M[]): M[] {
  const listed = read(state, LISTS)?.value?.find(({ name }) => name === list);
  if (!listed || hasOnlyDailies(listed)) return [...modes];
  return modes.filter((mode) => Object.keys(listed[MODES[mode].lengths]).length > 0);
}
