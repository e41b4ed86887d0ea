import { ROUTES, type Route } from '../../shared/api/routes';
import type { GameAnswer } from '../../shared/api/types';
import type { Review } from '../../shared/games/types';
import { WickedwordsError } from './error';
import type { Send } from './transport';

/** One game. Calls are sent one at a time, in order, each with the turn that the one before left. */
export interface GameSession<State extends GameAnswer = GameAnswer> {
  /** The game as last seen. */
  readonly state: State;
  guess(guess: string): Promise<State>;
  hint(): Promise<State>;
  resign(): Promise<State>;
  refresh(): Promise<State>;
  review(): Promise<Review>;
}

export function createSession<State extends GameAnswer>(send: Send, first: State): GameSession<State> {
  let state = first;
  let queue: Promise<unknown> = Promise.resolve();

  function inOrder<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = queue.then(call).catch((error: unknown) => {
      if (error instanceof WickedwordsError && error.game) state = error.game as State;
      throw error;
    });
    queue = result.catch(() => undefined);
    return result;
  }

  function update(route: Route, fields?: object): Promise<State> {
    return inOrder(async () => {
      state = await send<State>(route, state.id, fields && { turn: state.turn, ...fields });
      return state;
    });
  }

  return {
    get state() {
      return state;
    },
    guess: (guess) => update(ROUTES.guess, { guess }),
    hint: () => update(ROUTES.hint, {}),
    resign: () => update(ROUTES.resign, {}),
    refresh: () => update(ROUTES.getGame),
    review: () => inOrder(() => send(ROUTES.getReview, state.id)),
  };
}
