import { stateRoutes } from './actions/state';
import { dynamoDbGames } from './adapters/dynamodb-games';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(stateRoutes({ games: dynamoDbGames(process.env) }));
