import type {
  Answer,
  ChallengeAnswer,
  ChallengeRequest,
  DailyHistoryAnswer,
  GameAnswer,
  GameAnswerIn,
  Input,
  ListAnswer,
  NewPlayerAnswer,
  PlayerAnswer,
  ResultsAnswer,
  RoomAnswer,
  RoomRequest,
} from '../../shared/api/types';
import type { DEFAULT_MODE } from '../../shared/games/registry';
import type { ChallengeMode, DailyMode, Mode, Options, OptionsOf } from '../../shared/games/types';
import type { Call } from './call';
import { createOutbox } from './outbox';
import { createSession, type GameSession } from './session';
import type { DeviceStorage } from './storage';
import { randomUuid } from './uuid';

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
export type RoomStart = Only<'room' | 'round'> & { readonly room: string; readonly round: number };
export type StartRequest =
  | { [M in Mode]: NewStart<M> & { readonly mode: M } }[Mode]
  | NewStart<DefaultMode>
  | DailyStart<DailyMode>
  | ChallengeStart
  | RoomStart;

/** These fields name one daily. The defaults are those of a start. */
interface Daily {
  readonly mode?: DailyMode;
  readonly list?: string;
}

export interface Client {
  start(request: ChallengeStart | RoomStart): Promise<GameSession<GameAnswerIn<ChallengeMode>>>;
  start<M extends DailyMode = DefaultMode>(request: DailyStart<M>): Promise<GameSession<GameAnswerIn<M>>>;
  start<M extends Mode = DefaultMode>(request?: NewStart<M>): Promise<GameSession<GameAnswerIn<M>>>;
  start(request: StartRequest): Promise<GameSession>;
  resume(id: string): Promise<GameSession>;
  /** Gives a session for a `state` that the app has kept. It makes no call, so it works offline. */
  restore<State extends GameAnswer>(state: State): Promise<GameSession<State>>;
  lists(): Promise<readonly ListAnswer[]>;

  createPlayer(): Promise<NewPlayerAnswer>;
  /** `date` is today in the player's time zone, up to which the streaks are counted. */
  getPlayer(id: string, date?: string): Promise<PlayerAnswer>;
  deletePlayer(id: string): Promise<void>;

  dailyResults(date: string, daily?: Daily): Promise<ResultsAnswer>;
  /** Gives the player's games of one daily in the four weeks up to `date`, the newest first. */
  dailyHistory(player: string, daily?: Daily & { readonly date?: string }): Promise<DailyHistoryAnswer['dailies']>;
  createChallenge(request: ChallengeRequest): Promise<ChallengeAnswer>;
  /** With the setter's key, the results also have `games`. */
  challengeResults(id: string, key?: string): Promise<ResultsAnswer>;
  deleteChallenge(id: string, key: string): Promise<void>;

  /** Behind a sign-in, `player` is "me" in all that follows. */
  createRoom(request: RoomRequest): Promise<Answer<'createRoom'>>;
  joinRoom(code: string, player: string, name: string): Promise<Answer<'joinRoom'>>;
  /** `date` is the last of a league's seven dates. */
  getRoom(code: string, player?: string, date?: string): Promise<RoomAnswer>;
  /** Gives the host's table as the text of a CSV file. */
  getRoomCsv(code: string, player: string, date?: string): Promise<string>;
  setRoomOpen(code: string, player: string, open: boolean): Promise<RoomAnswer>;
  removeMember(code: string, player: string, member: string): Promise<void>;
  deleteRoom(code: string, player: string): Promise<void>;

  readonly call: Call;
}

/** Builds a client on any transport, such as HTTP or the actions on a device. */
export function clientOver(call: Call, storage?: DeviceStorage, storageKey?: string): Client {
  const savedMoves = storage && createOutbox(storage, storageKey);

  async function restore(state: GameAnswer): Promise<GameSession> {
    await savedMoves?.sync();
    return createSession(call, savedMoves ?? createOutbox(), state);
  }

  /** The game has been found, so moves that still cannot be sent are no reason to withhold it. They stay in `waiting`. */
  async function catchUp(state: GameAnswer): Promise<GameSession> {
    const session = await restore(state);
    if (session.waiting.length > 0) await session.refresh().catch(() => undefined);
    return session;
  }

  async function start(request: StartFields = {}): Promise<GameSession> {
    const { requestId = randomUuid() } = request;
    return catchUp(await call('startGame', { ...request, requestId }));
  }

  return {
    // The backend answers in the mode that was asked for, which TypeScript cannot check.
    start: start as Client['start'],
    resume: async (id) => catchUp(await call('getGame', { id })),
    restore: restore as Client['restore'],
    lists: async () => (await call('listLists', {})).lists,
    createPlayer: () => call('createPlayer', {}),
    getPlayer: (id, date) => call('getPlayer', { id, date }),
    deletePlayer: (id) => call('deletePlayer', { id }),
    dailyResults: (date, { mode, list } = {}) => call('getDailyResults', { date, mode, list }),
    dailyHistory: async (id, { mode, list, date } = {}) =>
      (await call('getDailyHistory', { id, mode, list, date })).dailies,
    createChallenge: (request) => call('createChallenge', request),
    challengeResults: (id, key) => call('getChallengeResults', { id, key }),
    deleteChallenge: (id, key) => call('deleteChallenge', { id, key }),
    createRoom: ({ requestId = randomUuid(), ...request }) => call('createRoom', { ...request, requestId }),
    joinRoom: (code, player, name) => call('joinRoom', { code, player, name }),
    getRoom: (code, player, date) => call('getRoom', { code, player, date }),
    getRoomCsv: (code, player, date) => call('getRoomCsv', { code, player, date }),
    setRoomOpen: (code, player, open) => call('updateRoom', { code, player, open }),
    removeMember: (code, player, member) => call('removeMember', { code, player, member }),
    deleteRoom: (code, player) => call('deleteRoom', { code, player }),
    call,
  };
}
