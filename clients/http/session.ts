import type { GameAnswer } from '../../shared/api/types';
import type { Move, Review } from '../../shared/games/types';
import type { Call } from './call';
import { type ErrorCode, WickedwordsError } from './error';
import type { Outbox, OutboxEntry, Refusal } from './outbox';

export interface RefusedMove {
  readonly move: Move;
  readonly error: WickedwordsError;
}

/** Plays one game. Its calls are sent one at a time and in order. */
export interface GameSession<State extends GameAnswer = GameAnswer> {
  /** The game as last seen. */
  readonly state: State;
  /** The moves that have had no answer yet, oldest first. */
  readonly waiting: readonly Move[];
  /** The moves that were refused since `clearRefused` was last called. */
  readonly refused: readonly RefusedMove[];
  /** Calls the listener whenever `state`, `waiting` or `refused` changes, and returns a function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  guess(guess: string): Promise<State>;
  hint(): Promise<State>;
  resign(): Promise<State>;
  /** Sends the waiting moves, and then reads the game again. */
  refresh(): Promise<State>;
  review(): Promise<Review>;
  clearRefused(): void;
}

/** After these a move will never be played. After any other failure, it may have been played or still can be. */
const REFUSALS: readonly ErrorCode[] = [
  'stale_turn',
  'game_over',
  'game_not_found',
  'invalid_guess',
  'already_guessed',
  'no_hint',
  'invalid_request',
  'too_large',
];
const MISSED_STEP: Refusal = { code: 'stale_turn', message: 'The move before this one was refused.', status: 409 };

export function createSession(call: Call, outbox: Outbox, first: GameAnswer): GameSession {
  const { id } = first;
  let state = first;
  let lastCall: Promise<unknown> = Promise.resolve();

  const refusedEntries = (): OutboxEntry[] => outbox.movesOf(id).filter(({ stage }) => stage === 'refused');
  const waiting = memoised(waitingEntries, (entries) => entries.map(({ move }) => move));
  const refused = memoised(refusedEntries, (entries) => entries.map((entry) => refusalOf(entry)));

  /** A move that another tab has played still waits here, until this session has a state that includes it. */
  function waitingEntries(): OutboxEntry[] {
    return outbox
      .movesOf(id)
      .filter(({ stage, turn }) => stage === 'waiting' || (stage === 'played' && turn >= state.turn));
  }

  function setState(next: GameAnswer): GameAnswer {
    state = next;
    outbox.notify();
    return next;
  }

  function inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = lastCall.then(task).catch((error: unknown) => {
      if (error instanceof WickedwordsError && error.game) setState(error.game);
      throw error;
    });
    lastCall = result.catch(() => undefined);
    return result;
  }

  function play(move: Move): Promise<GameAnswer> {
    const earlier = waitingEntries();
    const twin = earlier.find((other) => outbox.hasStorage && JSON.stringify(other.move) === JSON.stringify(move));
    const entry = twin ?? outbox.add({ game: id, move, turn: state.turn, after: earlier[earlier.length - 1]?.id });
    return inOrder(async () => {
      if (outbox.hasStorage) await sendWaiting(entry.id);
      // With no storage, a move is tried once, at whatever turn the game has reached.
      else await send(entry, state.turn).catch((error) => drop(entry, error));
      const outcome = outbox.movesOf(id).find((other) => other.id === entry.id);
      if (outcome?.error) throw refusalOf(outcome, state).error;
      return state;
    });
  }

  function drop(entry: OutboxEntry, error: unknown): never {
    outbox.update([{ ...entry, stage: 'cleared' }]);
    throw error;
  }

  /** Sends the saved moves, up to the one with this ID. If a call fails, its move and the later ones go on waiting. */
  async function sendWaiting(lastId = Infinity): Promise<void> {
    if (!outbox.hasStorage) return;
    for (;;) {
      await outbox.sync();
      const next = waitingEntries().find((entry) => entry.id <= lastId);
      if (!next) return;
      await sendInTurn(next);
    }
  }

  /** A move's turn depends only on the answer to the move before it, so every tab sends it for the same turn. */
  async function sendInTurn(entry: OutboxEntry): Promise<void> {
    const before = outbox.movesOf(id).find((other) => other.id === entry.after);
    const turn = Math.max(entry.turn, before ? before.turn + (before.error ? 0 : 1) : 0);
    // A Criss-Cross guess is for one step, so it cannot take the turn that a refused move has left free.
    if (before?.error && 'steps' in state && entry.move.kind === 'guess') refuse(entry, turn, MISSED_STEP);
    else await send(entry, turn);
  }

  /** The update of the outbox tells the listeners, so they see the new state and the answered move together. */
  async function send(entry: OutboxEntry, turn: number): Promise<void> {
    const { move } = entry;
    try {
      state = await (move.kind === 'guess'
        ? call('guess', { id, turn, guess: move.guess })
        : call(move.kind, { id, turn }));
      outbox.update([{ ...entry, turn, stage: 'played' }]);
    } catch (error) {
      if (!(error instanceof WickedwordsError && REFUSALS.includes(error.code))) throw error;
      state = error.game ?? state;
      refuse(entry, turn, error);
    }
  }

  function refuse(entry: OutboxEntry, turn: number, { code, message, status }: Refusal): void {
    outbox.update([{ ...entry, turn, stage: 'refused', error: { code, message, status } }]);
  }

  function subscribe(listener: () => void): () => void {
    let seen = [state, waiting(), refused()];
    return outbox.subscribe(() => {
      const before = seen;
      seen = [state, waiting(), refused()];
      if (seen.some((part, index) => part !== before[index])) listener();
    });
  }

  return {
    get state() {
      return state;
    },
    get waiting() {
      return waiting();
    },
    get refused() {
      return refused();
    },
    subscribe,
    guess: (guess) => play({ kind: 'guess', guess }),
    hint: () => play({ kind: 'hint' }),
    resign: () => play({ kind: 'resign' }),
    refresh: () => inOrder(() => sendWaiting().then(async () => setState(await call('getGame', { id })))),
    review: () => inOrder(() => sendWaiting().then(() => call('getReview', { id }))),
    clearRefused: () => outbox.update(refusedEntries().map((entry) => ({ ...entry, stage: 'cleared' }))),
  };
}

function refusalOf({ move, error }: OutboxEntry, state?: GameAnswer): RefusedMove {
  const { code, message, status } = error as Refusal;
  return { move, error: new WickedwordsError(code, message, { status, game: status === 409 ? state : undefined }) };
}

/** React's `useSyncExternalStore` needs the same array for as long as the same moves are in it. */
function memoised<Value>(entries: () => OutboxEntry[], show: (entries: OutboxEntry[]) => Value): () => Value {
  let last: { ids: string; value: Value } | undefined;
  return () => {
    const current = entries();
    const ids = current.map(({ id }) => id).join();
    if (last?.ids !== ids) last = { ids, value: show(current) };
    return last.value;
  };
}
