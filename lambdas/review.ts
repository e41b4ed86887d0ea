import { reviewRoutes } from './actions/review';
import { dynamoDbGames } from './adapters/dynamodb-games';
import { s3WordLists } from './adapters/s3-word-lists';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(
  reviewRoutes({ games: dynamoDbGames(process.env), lists: s3WordLists(process.env) }),
);
