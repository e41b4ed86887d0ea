// The client exports these request and response types. All except a game's view are inferred from the routes.
import type { AnswerNamed, AnswerOf, InputOf } from './route';
import type { API_ROUTES } from './routes';

export type * from './game-answer';

export type RouteName = keyof typeof API_ROUTES;
export type Input<Name extends RouteName> = InputOf<(typeof API_ROUTES)[Name]>;
export type Answer<Name extends RouteName> = AnswerOf<(typeof API_ROUTES)[Name]>;

export type ChallengeRequest = Input<'createChallenge'>;
export type ChallengeAnswer = Answer<'createChallenge'>;
export type ListsAnswer = Answer<'listLists'>;
export type ListAnswer = ListsAnswer['lists'][number];
export type NewPlayerAnswer = Answer<'createPlayer'>;
export type PlayerAnswer = Answer<'getPlayer'>;
export type DailyHistoryAnswer = Answer<'getDailyHistory'>;
export type RoomRequest = Input<'createRoom'>;
export type RoomAnswer = Answer<'getRoom'>;
export type RoomRow = NonNullable<RoomAnswer['members']>[number];
export type RoomCell = NonNullable<RoomRow['games'][number]>;
export type ResultsAnswer = Answer<'getDailyResults'>;
export type Problem = AnswerNamed<'Problem'>;
