// Every event that the views or the browser can send.
import { acceptChallenge, deleteChallenge, editChallenge, makeChallenge, showChallengeResults } from './challenges';
import { play } from './game';
import { keptLink, lockAnswers } from './host';
import { addressChanged, go, retry } from './navigation';
import { followDailies, newGame, openDaily, playAgain, playOnDevice, showCalendar, switchMode } from './new-game';
import { becomePlayer, forgetPlayer, newPlayer, pasteLink, pickPlayer, rename } from './player';
import {
  deleteRoom,
  fetchRoomCsv,
  joinRoom,
  leaveRoom,
  makeQuiz,
  refreshRoom,
  removeMember,
  setRoomOpen,
  startLeague,
} from './rooms';
import { choose, setAlphabetical } from './settings';
import { cameOnline, pageOpened, shownAgain, storageChanged, tick } from './sync';
import type { Dispatch, Handler } from './transition';

const HANDLERS = {
  go,
  retry,
  choose,
  setAlphabetical,
  newGame,
  switchMode,
  playAgain,
  playOnDevice,
  openDaily,
  followDailies,
  showCalendar,
  play,
  pickPlayer,
  newPlayer,
  rename,
  forgetPlayer,
  pasteLink,
  keptLink,
  lockAnswers,
  becomePlayer,
  makeChallenge,
  editChallenge,
  showChallengeResults,
  deleteChallenge,
  acceptChallenge,
  makeQuiz,
  startLeague,
  joinRoom,
  leaveRoom,
  refreshRoom,
  setRoomOpen,
  removeMember,
  deleteRoom,
  fetchRoomCsv,
  addressChanged,
  storageChanged,
  pageOpened,
  shownAgain,
  cameOnline,
  tick,
};

type Handlers = typeof HANDLERS;

/** Each event takes the arguments that its handler takes after the state. */
export type Events = {
  readonly [Name in keyof Handlers]: Handlers[Name] extends Handler<infer Args> ? (...args: Args) => void : never;
};

export function eventsFor(dispatch: Dispatch): Events {
  const events = Object.entries(HANDLERS).map(([name, handler]) => [
    name,
    (...args: unknown[]) => dispatch(handler as Handler<unknown[]>, ...args),
  ]);
  return Object.fromEntries(events);
}
