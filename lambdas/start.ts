import { startRoutes } from './actions/start';
import { dynamoDbGames } from './adapters/dynamodb-games';
import { s3WordLists } from './adapters/s3-word-lists';
import { system } from './adapters/system';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(
  startRoutes({ games: dynamoDbGames(process.env), lists: s3WordLists(process.env), system }),
);
