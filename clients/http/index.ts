export type * from '../../shared/api/types';
export type { Group, Mode, Review, ReviewedMove, Status, Step } from '../../shared/games/types';
export { type Client, createClient } from './client';
export { type ErrorCode, WickedwordsError } from './error';
export type { GameSession } from './session';
export type { ClientOptions } from './transport';
