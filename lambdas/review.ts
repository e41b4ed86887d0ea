import { reviewActions } from '../shared/actions/review';
import { REVIEW_ROUTES } from '../shared/api/routes/review';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(REVIEW_ROUTES, reviewActions, awsPorts(process.env));
