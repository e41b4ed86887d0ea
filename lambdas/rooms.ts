import { roomsActions } from '../shared/actions/rooms';
import { ROOMS_ROUTES } from '../shared/api/routes/rooms';
import { awsPorts } from './adapters/aws-ports';
import { createHandler, type Handler } from './http/handler';

export const handler: Handler = createHandler(ROOMS_ROUTES, roomsActions, awsPorts(process.env));
