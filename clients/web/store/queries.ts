// Everything that the page reads through the loader. A function here gives undefined when the screen does not need
// its query, and the store fetches those that are needed after each event.
import type { DailyMode, ListAnswer, PlayerAnswer, ResultsAnswer, Review } from '../../http';
import { clientFor } from './clients';
import type { Query } from './loader';
import { isOver, type SavedGame } from './moves';
import { onBoard, type State } from './state';

export const LISTS: Query<readonly ListAnswer[]> = {
  key: 'lists',
  outlivesVisit: true,
  fetch: ({ backend }) => backend.lists(),
};

export function showsLists({ visit: { place } }: State): boolean {
  return place.kind === 'choose' || place.kind === 'challenges';
}

function listsQuery(state: State): Query | undefined {
  return showsLists(state) ? LISTS : undefined;
}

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

export function statisticsQuery(state: State): Query<PlayerAnswer> | undefined {
  const { player, seat } = state.saved;
  const isShown = state.visit.place.kind === 'games' || finishedOnBoard(state)?.game?.daily;
  if (!player || !isShown) return undefined;
  return {
    key: `statistics ${player}`,
    fetch: ({ backend }) => backend.getPlayer(player, state.today),
    // A player who has expired is forgotten, and the next start makes a new one.
    onSettled: (_state, { failure }) =>
      failure?.code === 'player_not_found' ? { effect: ({ saved }) => saved.set(`${seat}.player`, undefined) } : {},
  };
}

/** The results, with names, of a challenge that was set here. They are fetched only when the setter asks. */
export function solversQuery(state: State, id: string): Query<ResultsAnswer> {
  const setterKey = state.saved.challenges.find(({ challenge }) => challenge === id)?.key;
  return { key: `solvers ${id}`, fetch: ({ backend }) => backend.challengeResults(id, setterKey) };
}

export function neededQueries(state: State): Query[] {
  const queries = [listsQuery(state), reviewQuery(state), resultsQuery(state), statisticsQuery(state)];
  return queries.filter((query) => query !== undefined);
}

function finishedOnBoard(state: State): SavedGame | undefined {
  const shown = onBoard(state);
  return shown && isOver(shown) ? shown : undefined;
}
