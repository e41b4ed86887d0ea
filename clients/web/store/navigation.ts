// Moves between addresses, and opens what each one shows.
import { addressOf, isGamePlace, type Place, placeAt } from './address';
import { type Choice, isSameChoice } from './choice';
import { openGame } from './game';
import { lastingQueries, load, markedStale, read } from './loader';
import { isInProgress, isOver } from './moves';
import { LISTS, resultsQuery, reviewQuery, showsLists, statisticsQuery } from './queries';
import { choiceOf, gameAt, type State, withVisit } from './state';
import type { Services, Transition } from './transition';

/** Goes to a place, and adds it to the browser's history. */
export function go(state: State, place: Place): Transition {
  // The Back button should skip a start that never became a game, and an address that comes twice in a row.
  const { place: left } = state.visit;
  if (left.kind === 'start' || addressOf(left) === addressOf(place)) return redirect(state, place);
  return {
    effect(services) {
      services.address.push(addressOf(place));
      enter(services, place);
    },
  };
}

/** Goes to a place, which replaces the current one in the browser's history. */
export function redirect(_state: State, place: Place): Transition {
  return {
    effect(services) {
      services.address.replace(addressOf(place));
      enter(services, place);
    },
  };
}

/** The browser sends this when the page opens, too. */
export function addressChanged(): Transition {
  return { effect: (services) => enter(services, placeAt(services.address.read())) };
}

/** Storage is read again first, since another tab may have saved the game that the place shows. */
function enter({ saved, dispatch }: Services, place: Place): void {
  saved.reload();
  dispatch(beginVisit, place);
  dispatch(openPlace);
}

function beginVisit(state: State, place: Place): Transition {
  const known = gameAt(place, state.saved);
  // A new challenge asks for a name. A finished one asks before it shows the word, as the computer may be shared.
  const isInvited = place.kind === 'challenge' && (!known || isOver(known));
  return { state: { ...state, visit: { id: state.visit.id + 1, place, isInvited }, queries: lastingQueries(state) } };
}

/** Does what the current place needs when it is entered, and again at each retry. */
export function openPlace(state: State): Transition {
  const { place, isInvited } = state.visit;
  if (place.kind === 'home') return leaveHome(state);
  if (place.kind === 'player' && place.id === state.saved.player) return redirect(state, { kind: 'games' });
  if (showsLists(state) && read(state, LISTS)?.failure) return load(state, LISTS);
  return isGamePlace(place) && !isInvited ? openGame(state, place) : {};
}

/** The bare address has no screen of its own. It leads to the latest game in progress, or to a new one. */
function leaveHome(state: State): Transition {
  const latest = state.saved.games.find(isInProgress);
  if (latest) return redirect(state, placeAt(latest.address));
  return { effect: ({ dispatch, uuid }) => dispatch(redirect, startOf(choiceOf(state), false, uuid())) };
}

/** Starts a game. If the same start is still waiting for its answer, its request ID is used again. */
export function start(state: State, choice: Choice, onDevice: boolean): Transition {
  const { place } = state.visit;
  const isUnderWay = place.kind === 'start' && place.onDevice === onDevice && isSameChoice(place.choice, choice);
  return { effect: ({ dispatch, uuid }) => dispatch(go, isUnderWay ? place : startOf(choice, onDevice, uuid())) };
}

function startOf(choice: Choice, onDevice: boolean, requestId: string): Place {
  return { kind: 'start', requestId, choice, onDevice };
}

/** Does again whatever may have failed at this address. */
export function retry(state: State): Transition {
  const queries = [reviewQuery(state), resultsQuery(state), statisticsQuery(state)];
  return {
    state: withVisit(queries.reduce(markedStale, state), { failure: undefined }),
    effect: ({ dispatch }) => dispatch(openPlace),
  };
}
