// This Lambda starts games. The routes validate a request, the actions do the work, and the ports reach AWS.
import { startActions } from '../shared/actions/start';
import { START_ROUTES } from '../shared/api/routes/start';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(START_ROUTES, startActions, awsPorts(process.env));
