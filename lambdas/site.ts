import { readFileSync } from 'node:fs';
import { siteRoutes } from './actions/site';
import { createHandler, type Handler } from './http/handler';

// The build puts this file beside the bundle.
const site = JSON.parse(readFileSync(new URL('site.json', import.meta.url), 'utf8'));

export const handler: Handler = createHandler(siteRoutes(site));
