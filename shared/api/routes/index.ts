// Each Lambda has its own file of routes, so that it bundles only its own schemas.
import type { Route } from '../route';
import { GUESS_ROUTES } from './guess';
import { PLAYERS_ROUTES } from './players';
import { REVIEW_ROUTES } from './review';
import { ROOMS_ROUTES } from './rooms';
import { SITE_ROUTES } from './site';
import { START_ROUTES } from './start';
import { FALLBACK_ROUTES, STATE_ROUTES } from './state';

export { type LambdaName, type Route, routeKey } from '../route';

/** Each API route has an action, and the client can call it. */
export const API_ROUTES = {
  ...START_ROUTES,
  ...GUESS_ROUTES,
  ...STATE_ROUTES,
  ...REVIEW_ROUTES,
  ...PLAYERS_ROUTES,
  ...ROOMS_ROUTES,
};

export const ROUTES = { ...API_ROUTES, ...SITE_ROUTES, ...FALLBACK_ROUTES };

export const ALL_ROUTES: readonly Route[] = Object.values(ROUTES);

export const CORS = {
  allowMethods: ['GET', 'POST', 'PATCH', 'DELETE'],
  allowHeaders: ['authorization', 'content-type'],
  exposeHeaders: ['location', 'retry-after'],
  maxAgeSeconds: 86_400,
} as const;
