import { stateActions } from '../shared/actions/state';
import { STATE_ROUTES } from '../shared/api/routes/state';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(STATE_ROUTES, stateActions, awsPorts(process.env));
