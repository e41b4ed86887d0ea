import type { GameAnswer } from '../../shared/api/types';
import type { Move, Review } from '../../shared/games/types';
import type { Call } from './call';
import { type ErrorCode, WickedwordsError } from './error';
import type { Outbox, OutboxEntry } from './outbox';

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
  refresh(): Promise<State>;
  review(): Promise<Review>;
  clearRefused(): void;
}

/** These refusals mean that the game has moved on without the player. */
const OVERTAKEN: readonly ErrorCode[] = ['stale_turn', 'game_over'];
/** After these a move will never be played. After any other failure, it may have been played or still can be. */
const REFUSALS: readonly ErrorCode[] = [
  ...OVERTAKEN,
  'invalid_guess',
  'already_guessed',
  'no_hint',
  'invalid_request',
  'too_large',
];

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
    const entry = twin ?? outbox.add(id, move, Math.max(state.turn, ...earlier.map(({ turn }) => turn + 1)));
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
    while (outbox.hasStorage) {
      await outbox.sync();
      const next = waitingEntries().find((entry) => entry.id <= lastId);
      if (!next) return;
      await send(next, next.turn);
    }
  }

  async function send(entry: OutboxEntry, turn: number): Promise<void> {
    const { move } = entry;
    try {
      state = await (move.kind === 'guess'
        ? call('guess', { id, turn, guess: move.guess })
        : call(move.kind, { id, turn }));
      outbox.update([{ ...entry, turn, stage: 'played' }]);
    } catch (error) {
      if (!(error instanceof WickedwordsError && REFUSALS.includes(error.code))) throw error;
      await outbox.sync();
      // Another tab may have sent the same move, and dealt with its refusal first.
      const position = waitingEntries().findIndex((other) => other.id === entry.id && other.turn === entry.turn);
      const later = outbox.hasStorage ? waitingEntries().slice(position + 1) : [];
      state = error.game ?? state;
      outbox.update(position < 0 ? [] : afterRefusal(entry, later, error));
    }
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

/** If the game has moved on, the later moves are refused too. If not, each of them takes an earlier turn. */
function afterRefusal(
  entry: OutboxEntry,
  later: OutboxEntry[],
  { code, message, status }: WickedwordsError,
): OutboxEntry[] {
  const refuse = (each: OutboxEntry): OutboxEntry => ({ ...each, stage: 'refused', error: { code, message, status } });
  const moveUp = (each: OutboxEntry): OutboxEntry => ({ ...each, turn: Math.max(entry.turn, each.turn - 1) });
  return [refuse(entry), ...later.map(OVERTAKEN.includes(code) ? refuse : moveUp)];
}

function refusalOf({ move, error }: OutboxEntry, state?: GameAnswer): RefusedMove {
  const { code, message, status } = error as WickedwordsError;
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
