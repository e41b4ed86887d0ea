// This Lambda plays moves. The routes validate a request, the actions do the work, and the ports reach AWS.
import { guessActions } from '../shared/actions/guess';
import { GUESS_ROUTES } from '../shared/api/routes/guess';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(GUESS_ROUTES, guessActions, awsPorts(process.env));
