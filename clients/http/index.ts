export type * from '../../shared/api/types';
export type {
  ChallengeMode,
  DailyMode,
  Group,
  HangmanMode,
  Level,
  Mode,
  Move,
  Review,
  ReviewedMove,
  Status,
  Step,
} from '../../shared/games/types';
export { MAX_CLUE_LENGTH, MAX_MISSES, MAX_NAME_LENGTH, MAX_QUIZ_WORDS, MAX_TITLE_LENGTH } from '../../shared/limits';
export type { Call } from './call';
export type { ChallengeStart, Client, DailyStart, NewStart, RoomStart, StartRequest } from './client';
export { type ErrorCode, WickedwordsError } from './error';
export type { GameSession, RefusedMove } from './session';
export type { DeviceStorage } from './storage';
export { type ClientOptions, createClient } from './transport';
export { randomUuid } from './uuid';
