// Every event that the views or the browser can send.
import { acceptChallenge, deleteChallenge, editChallenge, makeChallenge, showChallengeResults } from './challenges';
import { play } from './game';
import { addressChanged, go, retry } from './navigation';
import { newGame, openDaily, playAgain, playOnDevice, switchMode } from './new-game';
import { becomePlayer, newPlayer } from './player';
import { choose } from './settings';
import { cameOnline, storageChanged, tick } from './sync';
import type { Dispatch, Handler } from './transition';

const HANDLERS = {
  go,
  retry,
  choose,
  newGame,
  switchMode,
  playAgain,
  playOnDevice,
  openDaily,
  play,
  newPlayer,
  becomePlayer,
  makeChallenge,
  editChallenge,
  showChallengeResults,
  deleteChallenge,
  acceptChallenge,
  addressChanged,
  storageChanged,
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
