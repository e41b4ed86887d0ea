import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { siteRoutes } from './actions/site';
import { createHandler, type Handler } from './http/handler';

// The build puts this file beside the bundle.
const site = JSON.parse(readFileSync(join(__dirname, 'site.json'), 'utf8'));

export const handler: Handler = createHandler(siteRoutes(site));
