// Brings a game on to the board, and sends its moves.
import type { Client, ErrorCode, GameAnswer, Move, WickedwordsError } from '../../http';
import { addressOf, type GamePlace } from './address';
import { requestFor } from './choice';
import { clientFor, startAsPlayer } from './clients';
import { extendedStreak } from './daily';
import { type Failure, failureOf, settled } from './failure';
import {
  isOver,
  isSameMove,
  type SavedGame,
  type WaitingMove,
  withAnswer,
  withMove,
  withPlayed,
  withRefused,
} from './moves';
import { gameAt, onBoard, type State, withVisit } from './state';
import type { Services, Transition } from './transition';

/** Two presses that are closer together than this count as one. */
export const DOUBLE_PRESS_MS = 500;

/** The backend caches a daily's results for up to this long. */
const RESULTS_CACHE_MS = 5000;

/** These codes mean that the move will never be played. After any other failure, it may have been played. */
const REFUSALS: readonly ErrorCode[] = [
  'stale_turn',
  'game_over',
  'invalid_guess',
  'already_guessed',
  'no_hint',
  'invalid_request',
  'too_large',
];

/** Finds a game in storage. An effect keeps the seat that it began with, even if another player takes over. */
interface GameKey {
  readonly seat: string;
  readonly id: string;
}

/** Brings a saved game up to date, or fetches or starts a game that this browser does not have. */
export function openGame(state: State, place: GamePlace): Transition {
  const known = gameAt(place, state.saved);
  if (known) return resume(state, known);

  const { seat } = state.saved;
  const { id: visitId, name } = state.visit;
  return {
    async effect(services) {
      const { value: game, failure } = await settled(fetchGame(services, seat, place, name));
      if (game) services.dispatch(gameFetched, { visitId, seat, place, game });
      else services.dispatch(showFailure, visitId, failure);
    },
  };
}

/** Shows a failure, or clears it, unless the player has left the visit that it belongs to. */
export function showFailure(state: State, visitId: number, failure: Failure | undefined): Transition {
  return state.visit.id === visitId ? { state: withVisit(state, { failure }) } : {};
}

async function fetchGame(services: Services, seat: string, place: GamePlace, name?: string): Promise<GameAnswer> {
  switch (place.kind) {
    case 'game':
      return services.backend.call('getGame', { id: place.id });
    case 'challenge':
      return startAsPlayer(services, seat, { challenge: place.id, name: name || undefined });
    case 'daily':
      return startAsPlayer(services, seat, { daily: place.date, mode: place.mode, list: place.list });
    case 'start': {
      const request = { ...requestFor(place.choice), requestId: place.requestId };
      if (place.onDevice) return (await services.device()).call('startGame', request);
      return startAsPlayer(services, seat, request);
    }
  }
}

/** The game is saved even if the player has left meanwhile, so that it can be found under "My games". */
function gameFetched(
  state: State,
  { visitId, seat, place, game }: { visitId: number; seat: string; place: GamePlace; game: GameAnswer },
): Transition {
  const { id } = game;
  const isAwaited = state.visit.id === visitId;
  const ownPlace: GamePlace = place.kind === 'start' ? { kind: 'game', id } : place;
  const address = addressOf(ownPlace);
  const onDevice = place.kind === 'start' && place.onDevice;
  return {
    state: isAwaited ? withVisit(state, { place: ownPlace, failure: undefined }) : state,
    effect(services) {
      if (isAwaited) services.address.replace(address);
      // A daily or a challenge may be saved already, if it was opened by its game's ID.
      const known = services.saved.get(`${seat}.game.${id}`) ?? { id, onDevice, waiting: [], unplayed: [], splits: [] };
      services.saved.set(`${seat}.game.${id}`, { ...known, address, openedAt: state.now });
      editGame(services, { seat, id }, (saved) => withAnswer(saved, game));
    },
  };
}

function resume(state: State, known: SavedGame): Transition {
  const key = { seat: state.saved.seat, id: known.id };
  const update = known.waiting.length > 0 ? sendMoves(state, key) : refresh(state, key, known);
  return {
    state: update.state,
    effect(services) {
      editGame(services, key, (saved) => ({ ...saved, openedAt: state.now }));
      return update.effect?.(services);
    },
  };
}

/** A finished game cannot change, so it takes no call. */
function refresh(state: State, key: GameKey, known: SavedGame): Transition {
  if (isOver(known)) return callSucceeded(state, key);
  return {
    async effect(services) {
      const answer = clientFor(services, known).then((client) => client.call('getGame', { id: key.id }));
      const { value: game, failure } = await settled(answer);
      if (failure) return services.dispatch(callFailed, key, failure);
      editGame(services, key, (saved) => withAnswer(saved, game));
      services.dispatch(callSucceeded, key);
    },
  };
}

/** Saves a move of the game on the board, and then sends it. */
export function play(state: State, move: Move): Transition {
  const { lastPress } = state.visit;
  if (lastPress && state.now < lastPress.time + DOUBLE_PRESS_MS && isSameMove(lastPress.move, move)) return {};
  const shown = onBoard(state);
  if (shown?.game?.status !== 'playing') return {};

  const key = { seat: state.saved.seat, id: shown.id };
  return {
    state: withVisit(state, { lastPress: { move, time: state.now } }),
    effect(services) {
      editGame(services, key, (saved) => withMove(saved, shown, move));
      services.dispatch(sendMoves, key);
    },
  };
}

/** Sends a game's waiting moves one at a time, until none is left or a call fails. */
export function sendMoves(state: State, key: GameKey): Transition {
  if (state.sending.includes(key.id)) return {};
  return {
    state: { ...state, sending: [...state.sending, key.id] },
    async effect(services) {
      for (;;) {
        const game = services.saved.get(`${key.seat}.game.${key.id}`);
        const move = game?.waiting[0];
        if (!move) break;
        try {
          const answer = await sendMove(await clientFor(services, game), key.id, move);
          editGame(services, key, (saved) => withPlayed(withAnswer(saved, answer), move));
        } catch (error) {
          const failure = failureOf(error);
          if (!REFUSALS.includes(failure.code)) {
            services.dispatch(callFailed, key, failure);
            break;
          }
          const latest = (error as WickedwordsError).game;
          editGame(services, key, (saved) => withRefused(withAnswer(saved, latest), move, failure));
        }
        services.dispatch(callSucceeded, key);
      }
      services.dispatch(sendingStopped, key);
    },
  };
}

function sendMove(client: Client, id: string, move: WaitingMove): Promise<GameAnswer> {
  const { turn } = move;
  return move.kind === 'guess'
    ? client.call('guess', { id, turn, guess: move.guess })
    : client.call(move.kind, { id, turn });
}

function sendingStopped(state: State, { id }: GameKey): Transition {
  return { state: { ...state, sending: state.sending.filter((other) => other !== id) } };
}

function callSucceeded(state: State, { id }: GameKey): Transition {
  return onBoard(state)?.id === id && state.visit.failure ? { state: withVisit(state, { failure: undefined }) } : {};
}

function callFailed(state: State, { seat, id }: GameKey, failure: Failure): Transition {
  if (onBoard(state)?.id !== id) return {};
  return {
    state: withVisit(state, { failure }),
    effect({ saved }) {
      if (failure.code === 'game_not_found') saved.set(`${seat}.game.${id}`, undefined);
    },
  };
}

/** Edits the game as it is in storage, and not as it is in the state, because another tab may have changed it. */
function editGame({ saved, dispatch }: Services, { seat, id }: GameKey, edit: (game: SavedGame) => SavedGame): void {
  const before = saved.get(`${seat}.game.${id}`);
  if (!before) return;
  const after = edit(before);
  saved.set(`${seat}.game.${id}`, after);
  if (after.game?.daily && isOver(after) && !isOver(before)) dispatch(dailyEnded, seat, after.game);
}

function dailyEnded(state: State, seat: string, game: GameAnswer): Transition {
  return {
    state: { ...state, recountAt: state.now + RESULTS_CACHE_MS },
    effect: ({ saved }) => saved.set(`${seat}.streak`, extendedStreak(saved.get(`${seat}.streak`), game)),
  };
}
