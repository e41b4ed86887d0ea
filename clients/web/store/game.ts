// Brings a game on to the board, and sends its moves.
import type { Client, GameAnswer, Move, WickedwordsError } from '../../http';
import { MODES } from '../modes';
import { addressOf, type GamePlace } from './address';
import { requestFor } from './choice';
import { clientFor, startAsPlayer } from './clients';
import { extendedStreak } from './daily';
import { type Failure, type FailureCode, failureOf, hadNoAnswer, settled } from './failure';
import { markedStale } from './loader';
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
import { LISTS } from './queries';
import type { GameKey } from './saved';
import { gameAt, onBoard, type State, withVisit } from './state';
import type { Services, Transition } from './transition';

/** Two presses that are closer together than this count as one. */
export const DOUBLE_PRESS_MS = 500;

/** The backend caches a daily's results for up to this long. */
const RESULTS_CACHE_MS = 5000;

/** These codes mean that the move will never be played. After any other failure, it may have been played. */
const REFUSALS: readonly FailureCode[] = [
  'stale_turn',
  'game_over',
  'invalid_guess',
  'already_guessed',
  'no_hint',
  'invalid_request',
  'too_large',
];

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
  if (state.visit.id !== visitId) return {};
  const { place } = state.visit;
  const known = place.kind === 'game' ? state.saved.games.find(({ id }) => id === place.id) : undefined;
  const next = failure?.code === 'unknown_list' ? markedStale(state, LISTS) : state;
  return { state: withVisit(next, { failure: failure && withCause(failure, known, state.now) }) };
}

/** A game that the backend does not know before its time is up has not expired, but has been lost. */
function withCause(failure: Failure, known: SavedGame | undefined, now: number): Failure {
  const isLost = failure.code === 'game_not_found' && known?.game && Date.parse(known.game.expiresAt) > now;
  return isLost ? { ...failure, code: 'game_lost' } : failure;
}

async function fetchGame(services: Services, seat: string, place: GamePlace, name?: string): Promise<GameAnswer> {
  switch (place.kind) {
    case 'game':
      return services.backend.call('getGame', { id: place.id });
    case 'challenge':
      return startAsPlayer(services, seat, { challenge: place.id, name: name || undefined });
    case 'round':
      return startAsPlayer(services, seat, { room: place.room, round: place.round });
    case 'daily':
      return startAsPlayer(services, seat, { daily: place.date, mode: place.mode, list: place.list });
    case 'start': {
      const request = { ...requestFor(place.choice), requestId: place.requestId };
      if (place.onDevice) return (await services.device()).call('startGame', request);
      const { lastLength } = MODES[place.choice.mode];
      return startAsPlayer(services, seat, request).catch((error) => {
        if (place.choice.length || !lastLength || failureOf(error).code !== 'no_word_of_length') throw error;
        const longer = requestFor({ ...place.choice, length: lastLength });
        return startAsPlayer(services, seat, { ...longer, requestId: place.requestId });
      });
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
      // A game may be saved already, if it had gone missing or was opened by another address.
      const known = services.saved.get(`${seat}.game.${id}`) ?? { id, onDevice, splits: [] };
      services.saved.set(`${seat}.game.${id}`, { ...known, address, openedAt: state.now, isMissing: undefined });
      services.saved.editGame({ seat, id }, (saved) => withAnswer(saved, game));
      if (!onDevice) services.dispatch(sendAllMoves);
    },
  };
}

function resume(state: State, known: SavedGame): Transition {
  const key = { seat: state.saved.seat, id: known.id };
  const update = known.waiting.length > 0 ? sendMoves(state, key) : refresh(state, key, known);
  return {
    state: update.state,
    async effect(services) {
      await Promise.all([
        editGame(services, key, (saved) => ({ ...saved, openedAt: state.now })),
        update.effect?.(services),
      ]);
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
      await editGame(services, key, (saved) => withAnswer(saved, game));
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
    state: withVisit(state, { lastPress: { move, time: state.now }, activeAt: state.now, isSure: true }),
    effect(services) {
      // A new move has a key of its own, so it is saved at once, without waiting for the game's lock.
      const id = `${state.now}-${services.uuid()}`;
      services.saved.editGame(key, (saved) => withMove(saved, shown, move, id));
      services.dispatch(sendMoves, key);
    },
  };
}

/** Sends the moves that wait in any game of any seat, on the board or not. */
export function sendAllMoves({ saved: { seats } }: State): Transition {
  return {
    effect({ dispatch }) {
      for (const { seat, games } of seats) {
        for (const { id, waiting, isMissing } of games)
          if (waiting.length > 0 && !isMissing) dispatch(sendMoves, { seat, id });
      }
    },
  };
}

/** Sends a game's waiting moves one at a time, until none is left or a call fails. */
function sendMoves(state: State, key: GameKey): Transition {
  if (state.sending.includes(key.id)) return {};
  return {
    state: { ...state, sending: [...state.sending, key.id] },
    async effect(services) {
      for (;;) {
        const game = services.saved.game(key);
        const move = game?.waiting[0];
        if (!move) break;
        try {
          const answer = await sendMove(await clientFor(services, game), key.id, move);
          await editGame(services, key, (saved) => withPlayed(withAnswer(saved, answer), move));
        } catch (error) {
          const failure = failureOf(error);
          if (!REFUSALS.includes(failure.code)) {
            services.dispatch(callFailed, key, failure);
            break;
          }
          const latest = (error as WickedwordsError).game;
          await editGame(services, key, (saved) => withRefused(withAnswer(saved, latest), move, failure));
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

function callFailed(state: State, key: GameKey, failure: Failure): Transition {
  const shown = onBoard(state);
  const next = { ...state, isCutOff: hadNoAnswer(failure) };
  return {
    state: shown?.id === key.id ? withVisit(next, { failure: withCause(failure, shown, state.now) }) : next,
    async effect(services) {
      if (failure.code === 'game_not_found') await editGame(services, key, (saved) => ({ ...saved, isMissing: true }));
    },
  };
}

/** Tabs take turns to read, edit and write a game, so that none undoes what another has just written. */
function editGame(services: Services, key: GameKey, edit: (game: SavedGame) => SavedGame): Promise<void> {
  return services.exclusively(`wickedwords.game.${key.id}`, () => {
    let ended: GameAnswer | undefined;
    services.saved.editGame(key, (before) => {
      const after = edit(before);
      if (isOver(after) && !isOver(before)) ended = after.game;
      return after;
    });
    if (ended?.daily) services.dispatch(dailyEnded, key.seat, ended);
  });
}

function dailyEnded(state: State, seat: string, game: GameAnswer): Transition {
  return {
    state: { ...state, recountAt: state.now + RESULTS_CACHE_MS },
    effect: ({ saved }) => saved.set(`${seat}.streak`, extendedStreak(saved.get(`${seat}.streak`), game)),
  };
}
