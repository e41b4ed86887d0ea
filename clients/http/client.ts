import { ROUTES } from '../../shared/api/routes';
import type {
  ChallengeAnswer,
  ChallengeRequest,
  CrissCrossAnswer,
  GameAnswer,
  HangmanAnswer,
  ListAnswer,
  ListsAnswer,
  StartRequest,
} from '../../shared/api/types';
import type { HangmanMode } from '../../shared/games/types';
import { createSession, type GameSession } from './session';
import { type ClientOptions, createTransport } from './transport';

export interface Client {
  start(request: StartRequest & { mode: HangmanMode }): Promise<GameSession<HangmanAnswer>>;
  start(request: StartRequest & { mode: 'criss-cross' }): Promise<GameSession<CrissCrossAnswer>>;
  start(request?: StartRequest): Promise<GameSession>;
  resume(id: string): Promise<GameSession>;
  lists(): Promise<readonly ListAnswer[]>;
  createChallenge(request: ChallengeRequest): Promise<ChallengeAnswer>;
}

export function createClient(url: string, options: ClientOptions = {}): Client {
  const send = createTransport(url, options);

  async function start<State extends GameAnswer>(request: StartRequest = {}): Promise<GameSession<State>> {
    return createSession(send, await send<State>(ROUTES.startGame, undefined, request));
  }

  return {
    start,
    resume: async (id) => createSession(send, await send<GameAnswer>(ROUTES.getGame, id)),
    lists: async () => (await send<ListsAnswer>(ROUTES.listLists)).lists,
    createChallenge: (request) => send(ROUTES.createChallenge, undefined, request),
  };
}
