// The buttons that lead to another game.
import type { DailyMode, Mode } from '../../http';
import { placeAt } from './address';
import { changed, DEFAULT_LIST } from './choice';
import { go, start } from './navigation';
import { dailyOf, gamesInProgress } from './progress';
import { dailyListOf } from './queries';
import { choose } from './settings';
import { choiceOf, isPuzzle, onBoard, type State, withVisit } from './state';
import type { Transition } from './transition';

/** Starts a game of what has been chosen. */
export function newGame(state: State): Transition {
  return start(state, choiceOf(state), false);
}

export function playOnDevice(state: State, mode: Mode): Transition {
  return start(state, { mode, list: DEFAULT_LIST, level: choiceOf(state).level }, true);
}

/** Opens a daily of the player's own list. From then on that list stays theirs, whatever else they choose to play. */
export function openDaily(state: State, mode: DailyMode, date = state.today): Transition {
  const list = dailyListOf(state);
  // A game can be opened by its ID after its daily has closed, or its list has gone.
  const begun = date === state.today ? undefined : dailyOf(state, mode, date);
  return {
    effect({ saved, dispatch }) {
      saved.editProfile(state.saved.seat, { dailyList: list });
      dispatch(go, begun ? { kind: 'game', id: begun.id } : { kind: 'daily', date, mode, list });
    },
  };
}

/** Makes the chosen list the one whose dailies the player gets. */
export function followDailies(state: State, hasOnlyDailies: boolean): Transition {
  return {
    effect({ saved, dispatch }) {
      saved.editProfile(state.saved.seat, { dailyList: choiceOf(state).list });
      if (hasOnlyDailies) dispatch(choose, { list: DEFAULT_LIST });
      dispatch(go, { kind: 'today' });
    },
  };
}

export function showCalendar(state: State, calendarMode: DailyMode): Transition {
  return { state: withVisit(state, { calendarMode }) };
}

/** Goes back to the game of that mode and the chosen list which is in progress, or else starts one. */
export function switchMode(_state: State, mode: Mode): Transition {
  return {
    effect({ dispatch }) {
      dispatch(choose, { mode });
      dispatch(resumeOrStart);
    },
  };
}

/** Starts another game like the one on the board, and leaves what the player has chosen as it is. */
export function playAgain(state: State): Transition {
  const { game, onDevice } = onBoard(state) ?? {};
  const choice = choiceOf(state);
  // After a game on the device, the network may be back.
  if (game && onDevice) return start(state, changed(choice, { mode: game.mode }), false, { mayUseDevice: true });
  // A challenge has no list and a daily has no level, so the player's own choice fills in what is missing.
  if (!game?.list) return newGame(state);
  const like = { mode: game.mode, list: game.list, ...(!game.daily && { level: game.level }) };
  return start(state, changed(choice, like), false);
}

function resumeOrStart(state: State): Transition {
  const { mode, list } = choiceOf(state);
  const begun = gamesInProgress(state).find(
    (game) => game.mode === mode && game.list === list && !isPuzzle(game) && !game.saved?.onDevice,
  );
  return begun
    ? go(state, begun.saved ? placeAt(begun.saved.address) : { kind: 'game', id: begun.id })
    : newGame(state);
}
