import type { Handler } from '../../../lambdas/http/handler';
import { load, reply } from './usual-storage';

export const handler: Handler = async (event) => reply(await load(event));
