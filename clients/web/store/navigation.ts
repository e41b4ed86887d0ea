// Moves between addresses, and opens what each one shows.
import { addressOf, isGamePlace, type Place, placeAt } from './address';
import { type Choice, DEFAULT_LIST, isSameChoice } from './choice';
import { isUnreachable } from './failure';
import { openGame } from './game';
import { lastingQueries, load, staleIf } from './loader';
import { isInProgress } from './moves';
import { gamesInProgress } from './progress';
import { statisticsQuery } from './queries';
import { choiceOf, isNewcomer, questionOf, type State, type Visit, withVisit } from './state';
import { followedBy, type Services, type Transition } from './transition';

/** What a visit knows from the event that led to it. */
type Arrival = Pick<Visit, 'isSure' | 'mayUseDevice'>;

/** Goes to a place, and adds it to the browser's history. */
export function go(state: State, place: Place, arrival?: Arrival): Transition {
  // The Back button should skip a start that never became a game, and an address that comes twice in a row.
  const { place: left } = state.visit;
  if (left.kind === 'start' || addressOf(left) === addressOf(place)) return redirect(state, place, arrival);
  return {
    effect(services) {
      services.address.push(addressOf(place));
      enter(services, place, arrival);
    },
  };
}

/** Goes to a place, which replaces the current one in the browser's history. */
export function redirect(_state: State, place: Place, arrival?: Arrival): Transition {
  return {
    effect(services) {
      services.address.replace(addressOf(place));
      enter(services, place, arrival);
    },
  };
}

/** The browser sends this when the page opens, too. */
export function addressChanged(): Transition {
  return { effect: (services) => enter(services, placeAt(services.address.read())) };
}

/** Storage is read again first, since another tab may have saved the game that the place shows. */
function enter({ saved, dispatch }: Services, place: Place, arrival?: Arrival): void {
  saved.reload();
  dispatch(beginVisit, place, arrival);
  dispatch(openPlace);
}

function beginVisit(state: State, place: Place, arrival?: Arrival): Transition {
  const visit = { id: state.visit.id + 1, place, activeAt: state.now, ...arrival };
  return { state: { ...state, visit, queries: lastingQueries(state) } };
}

/** Does what the current place needs when it is entered, and again at each retry. */
export function openPlace(state: State): Transition {
  const { place, mayUseDevice } = state.visit;
  if (place.kind === 'home') return isNewcomer(state) ? startFirstGame(state) : carryOn(state);
  if (!isGamePlace(place) || questionOf(state)) return {};
  return mayUseDevice ? followedBy(openGame(state, place), useDeviceIfCutOff) : openGame(state, place);
}

/** A returning player goes to their latest game in progress, on this device or another, or else to Today. */
function carryOn(state: State): Transition {
  const { id, isSure } = state.visit;
  const latest = state.saved.games.find(isInProgress);
  if (latest) return redirect(state, placeAt(latest.address), { isSure });

  function leave(current: State): Transition {
    if (current.visit.id !== id) return {};
    const [elsewhere] = gamesInProgress(current);
    if (elsewhere) return redirect(current, { kind: 'game', id: elsewhere.id }, { isSure });
    // The visit goes on, so that Today has the statistics that have just been fetched.
    const place = { kind: 'today' } as const;
    return { state: withVisit(current, { place }), effect: ({ address }) => address.replace(addressOf(place)) };
  }

  const statistics = statisticsQuery(state);
  return statistics ? followedBy(load(state, statistics), leave) : leave(state);
}

function startFirstGame(state: State): Transition {
  return { effect: ({ dispatch, uuid }) => dispatch(redirect, startOf(choiceOf(state), false, uuid())) };
}

function useDeviceIfCutOff(state: State): Transition {
  const { place, failure, mayUseDevice } = state.visit;
  if (place.kind !== 'start' || !mayUseDevice || !failure || !isUnreachable(failure)) return {};
  return start(state, { mode: place.choice.mode, list: DEFAULT_LIST, level: place.choice.level }, true);
}

/** Starts a game. If the same start is still waiting for its answer, its request ID is used again. */
export function start(state: State, choice: Choice, onDevice: boolean, arrival?: Arrival): Transition {
  const { place } = state.visit;
  const isUnderWay = place.kind === 'start' && place.onDevice === onDevice && isSameChoice(place.choice, choice);
  return {
    effect: ({ dispatch, uuid }) => dispatch(go, isUnderWay ? place : startOf(choice, onDevice, uuid()), arrival),
  };
}

function startOf(choice: Choice, onDevice: boolean, requestId: string): Place {
  return { kind: 'start', requestId, choice, onDevice };
}

/** Does again whatever has failed at this address. */
export function retry(state: State): Transition {
  const cleared = staleIf(state, ({ failure }) => failure !== undefined);
  return { state: withVisit(cleared, { failure: undefined }), effect: ({ dispatch }) => dispatch(openPlace) };
}
