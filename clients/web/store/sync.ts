// Keeps the page in step with other tabs, other devices, the network and the clock. The backend is the truth, so what
// was read from it is read again whenever it may have changed unseen.
import { hadNoAnswer } from './failure';
import { sendAllMoves } from './game';
import { FRESH_MS, markedStale, read, staleIf } from './loader';
import { openPlace, redirect } from './navigation';
import { resultsQuery } from './queries';
import { watchRoom } from './room-query';
import { onBoard, type State } from './state';
import { followedBy, type Transition } from './transition';

/** A player who is the first to finish is told of a second for this long, if the result stays in view. */
const WAIT_FOR_OTHERS_MS = 10 * FRESH_MS;

/** Another tab has written to storage. */
export function storageChanged(before: State): Transition {
  function leaveIfHandedOver(state: State): Transition {
    if (before.saved.seat !== state.saved.seat) return redirect(state, { kind: 'today' });
    const id = onBoard(before)?.id;
    const isGone = id && !state.saved.games.some((game) => game.id === id && !game.isMissing);
    return isGone ? redirect(state, { kind: 'today' }) : {};
  }

  return {
    effect({ saved, dispatch }) {
      saved.reload();
      dispatch(leaveIfHandedOver);
    },
  };
}

/** Sends the moves that an earlier page left waiting. */
export function pageOpened(): Transition {
  return { effect: ({ dispatch }) => dispatch(sendAllMoves) };
}

/** The board is fetched again at once, and anything else if it is a minute old. */
export function shownAgain(state: State): Transition {
  return {
    state: staleIf(state, ({ askedAt }) => state.now >= askedAt + FRESH_MS),
    effect({ dispatch }) {
      dispatch(storageChanged);
      dispatch(refreshBoard);
    },
  };
}

export function cameOnline(state: State): Transition {
  return {
    state: staleIf(state, () => true),
    effect({ dispatch }) {
      dispatch(sendAllMoves);
      dispatch(refreshBoard);
    },
  };
}

/** The browser sends this every few seconds, while the page can be seen. */
export function tick(): Transition {
  return {
    effect({ dispatch }) {
      dispatch(retryIfCutOff);
      dispatch(recountIfDue);
      dispatch(watchRoom);
    },
  };
}

/** A call that got no answer is retried by itself. A failure that the backend sent waits for "Try again". */
function retryIfCutOff(state: State): Transition {
  return {
    effect({ dispatch }) {
      if (hadNoAnswer(state.visit.failure)) dispatch(refreshBoard);
      if (state.isCutOff) dispatch(sendAllMoves);
    },
  };
}

function refreshBoard(state: State): Transition {
  const isDue = hadNoAnswer(state.visit.failure) || (onBoard(state) && !state.visit.failure);
  if (state.isHidden || state.isRefreshing || !isDue) return {};
  const refreshing = { ...state, isRefreshing: true };
  const { state: next = refreshing, effect } = openPlace(refreshing);
  return followedBy({ state: next, effect }, refreshEnded);
}

function refreshEnded(state: State): Transition {
  return { state: { ...state, isRefreshing: false } };
}

function recountIfDue(state: State): Transition {
  const { now, recountAt = Infinity, visit } = state;
  const query = resultsQuery(state);
  const results = read(state, query);
  const isAlone = results?.value && !results.failure && results.value.played <= 1;
  const looksForOthers = isAlone && now >= results.askedAt + FRESH_MS && now < visit.activeAt + WAIT_FOR_OTHERS_MS;
  return now >= recountAt || looksForOthers ? { state: { ...markedStale(state, query), recountAt: undefined } } : {};
}
