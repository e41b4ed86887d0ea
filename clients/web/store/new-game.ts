// The buttons that lead to another game.
import type { Mode } from '../../http';
import { placeAt } from './address';
import { type Choice, DEFAULT_LIST } from './choice';
import { go, start } from './navigation';
import { choose } from './settings';
import { choiceOf, onBoard, type State, todaysDaily } from './state';
import type { Handler, Transition } from './transition';

/** Starts a game of what has been chosen. */
export function newGame(state: State): Transition {
  return start(state, choiceOf(state), false);
}

export function playOnDevice(state: State, mode: Mode): Transition {
  return start(state, { mode, list: DEFAULT_LIST, level: choiceOf(state).level }, true);
}

export function openDaily(state: State): Transition {
  return go(state, todaysDaily(state));
}

/** Goes back to the game of that mode which is in progress, or else starts one. */
export function switchMode(_state: State, mode: Mode): Transition {
  return chooseAnd({ mode }, resumeOrStart);
}

export function playAgain(state: State): Transition {
  const { game, onDevice } = onBoard(state) ?? {};
  if (game && onDevice) return playOnDevice(state, game.mode);
  // A challenge has no list and a daily has no level, so the player's own choice fills in what is missing.
  if (!game?.list) return newGame(state);
  return chooseAnd({ mode: game.mode, list: game.list, ...(!game.daily && { level: game.level }) }, newGame);
}

function chooseAnd(change: Partial<Choice>, next: Handler<[]>): Transition {
  return {
    effect({ dispatch }) {
      dispatch(choose, change);
      dispatch(next);
    },
  };
}

function resumeOrStart(state: State): Transition {
  const { mode, list, level } = choiceOf(state);
  const begun = state.saved.games.find(({ game, address, onDevice }) => {
    const isOrdinary = !onDevice && placeAt(address).kind === 'game';
    return isOrdinary && game?.status === 'playing' && game.mode === mode && game.list === list && game.level === level;
  });
  return begun ? go(state, placeAt(begun.address)) : newGame(state);
}
