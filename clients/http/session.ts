import type { GameAnswer } from '../../shared/api/types';
import type { Review } from '../../shared/games/types';
import type { Call } from './call';
import { WickedwordsError } from './error';

/** Plays one game. Calls are sent one at a time and in order, each with the turn from the previous answer. */
export interface GameSession<State extends GameAnswer = GameAnswer> {
  /** The game as last seen. */
  readonly state: State;
  guess(guess: string): Promise<State>;
  hint(): Promise<State>;
  resign(): Promise<State>;
  refresh(): Promise<State>;
  review(): Promise<Review>;
}

export function createSession<State extends GameAnswer>(call: Call, first: State): GameSession<State> {
  let state = first;
  let queue: Promise<unknown> = Promise.resolve();

  function inOrder<Result>(send: () => Promise<Result>): Promise<Result> {
    const result = queue.then(send).catch((error: unknown) => {
      if (error instanceof WickedwordsError && error.game) state = error.game as State;
      throw error;
    });
    queue = result.catch(() => undefined);
    return result;
  }

  function update(send: (at: { id: string; turn: number }) => Promise<GameAnswer>): Promise<State> {
    return inOrder(async () => {
      state = (await send({ id: state.id, turn: state.turn })) as State;
      return state;
    });
  }

  return {
    get state() {
      return state;
    },
    guess: (guess) => update((at) => call('guess', { ...at, guess })),
    hint: () => update((at) => call('hint', at)),
    resign: () => update((at) => call('resign', at)),
    refresh: () => update(({ id }) => call('getGame', { id })),
    review: () => inOrder(() => call('getReview', { id: state.id })),
  };
}
