// Keeps the page in step with other tabs, the network and the clock.
import { sendMoves } from './game';
import { markedStale } from './loader';
import { openPlace, redirect } from './navigation';
import { resultsQuery } from './queries';
import { onBoard, type State } from './state';
import { followedBy, type Transition } from './transition';

/** Another tab has written to storage. */
export function storageChanged(before: State): Transition {
  function leaveIfGone(state: State): Transition {
    const hasLostBoard = onBoard(before) && !onBoard(state);
    return hasLostBoard || before.saved.seat !== state.saved.seat ? redirect(state, { kind: 'games' }) : {};
  }

  return {
    effect({ saved, dispatch }) {
      saved.reload();
      dispatch(leaveIfGone);
    },
  };
}

/** Sends the moves that wait in any game, on the board or not. The browser sends this when the page opens, too. */
export function cameOnline({ saved: { seat, games } }: State): Transition {
  return {
    effect({ dispatch }) {
      dispatch(retryIfOffline);
      for (const { id, waiting } of games) if (waiting.length > 0) dispatch(sendMoves, { seat, id });
    },
  };
}

/** The browser sends this every few seconds, while the page can be seen. */
export function tick(): Transition {
  return {
    effect({ dispatch }) {
      dispatch(retryIfOffline);
      dispatch(recountIfDue);
    },
  };
}

/** A call that got no answer is retried by itself. A failure that the backend sent waits for "Try again". */
function retryIfOffline(state: State): Transition {
  const code = state.visit.failure?.code;
  if (state.isRetrying || (code !== 'network_error' && code !== 'timeout')) return {};
  const retrying = { ...state, isRetrying: true };
  const { state: next = retrying, effect } = openPlace(retrying);
  return followedBy({ state: next, effect }, retryEnded);
}

function retryEnded(state: State): Transition {
  return { state: { ...state, isRetrying: false } };
}

function recountIfDue(state: State): Transition {
  if (state.recountAt === undefined || state.now < state.recountAt) return {};
  return { state: { ...markedStale(state, resultsQuery(state)), recountAt: undefined } };
}
