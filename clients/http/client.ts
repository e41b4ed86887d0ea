import type {
  ChallengeAnswer,
  ChallengeRequest,
  GameAnswerIn,
  Input,
  ListAnswer,
  NewPlayerAnswer,
  PlayerAnswer,
  ResultsAnswer,
} from '../../shared/api/types';
import type { DEFAULT_MODE } from '../../shared/games/registry';
import type { ChallengeMode, DailyMode, Mode, Options, OptionsOf } from '../../shared/games/types';
import type { Call } from './call';
import { createSession, type GameSession } from './session';
import { randomUuid } from './uuid';

export type { Call };

type DefaultMode = typeof DEFAULT_MODE;
type StartFields = Input<'startGame'>;

/** A start request that allows only these fields, and `player` and `requestId`. */
type Only<Field extends keyof StartFields> = {
  readonly [Name in keyof StartFields]?: Name extends Field | 'player' | 'requestId' ? StartFields[Name] : never;
};

export type NewStart<M extends Mode> = Only<'mode' | 'list' | keyof Options> & { readonly mode?: M } & NoInfer<
    OptionsOf<M>
  >;
export type DailyStart<M extends DailyMode> = Only<'mode' | 'list' | 'daily'> & {
  readonly mode?: M;
  readonly daily: string;
};
export type ChallengeStart = Only<'challenge' | 'name'> & { readonly challenge: string };
export type StartRequest =
  | { [M in Mode]: NewStart<M> & { readonly mode: M } }[Mode]
  | NewStart<DefaultMode>
  | DailyStart<DailyMode>
  | ChallengeStart;

export interface Client {
  start(request: ChallengeStart): Promise<GameSession<GameAnswerIn<ChallengeMode>>>;
  start<M extends DailyMode = DefaultMode>(request: DailyStart<M>): Promise<GameSession<GameAnswerIn<M>>>;
  start<M extends Mode = DefaultMode>(request?: NewStart<M>): Promise<GameSession<GameAnswerIn<M>>>;
  start(request: StartRequest): Promise<GameSession>;
  resume(id: string): Promise<GameSession>;
  lists(): Promise<readonly ListAnswer[]>;

  createPlayer(): Promise<NewPlayerAnswer>;
  /** `date` is today in the player's time zone, up to which the streaks are counted. */
  getPlayer(id: string, date?: string): Promise<PlayerAnswer>;
  deletePlayer(id: string): Promise<void>;

  dailyResults(date: string, daily?: { readonly mode?: DailyMode; readonly list?: string }): Promise<ResultsAnswer>;
  createChallenge(request: ChallengeRequest): Promise<ChallengeAnswer>;
  /** With the setter's key, the results also have `games`. */
  challengeResults(id: string, key?: string): Promise<ResultsAnswer>;
  deleteChallenge(id: string, key: string): Promise<void>;

  readonly call: Call;
}

/** Builds a client on any transport, such as HTTP or the actions on a device. */
export function clientOver(call: Call): Client {
  async function start(request: StartFields = {}): Promise<GameSession> {
    const { requestId = randomUuid() } = request;
    return createSession(call, await call('startGame', { ...request, requestId }));
  }

  return {
    // The backend answers in the mode that was asked for, which TypeScript cannot check.
    start: start as Client['start'],
    resume: async (id) => createSession(call, await call('getGame', { id })),
    lists: async () => (await call('listLists', {})).lists,
    createPlayer: () => call('createPlayer', {}),
    getPlayer: (id, date) => call('getPlayer', { id, date }),
    deletePlayer: (id) => call('deletePlayer', { id }),
    dailyResults: (date, { mode, list } = {}) => call('getDailyResults', { date, mode, list }),
    createChallenge: (request) => call('createChallenge', request),
    challengeResults: (id, key) => call('getChallengeResults', { id, key }),
    deleteChallenge: (id, key) => call('deleteChallenge', { id, key }),
    call,
  };
}
