import { playersActions } from '../shared/actions/players';
import { PLAYERS_ROUTES } from '../shared/api/routes/players';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(PLAYERS_ROUTES, playersActions, awsPorts(process.env));
