// Each Lambda has its own file of routes, so that it bundles only its own schemas.
import type { Route, Routes } from '../route';
import { GUESS_ROUTES } from './guess';
import { PLAYERS_ROUTES } from './players';
import { REVIEW_ROUTES } from './review';
import { ROOMS_ROUTES } from './rooms';
import { SITE_ROUTES } from './site';
import { START_ROUTES } from './start';
import { FALLBACK_ROUTES, STATE_ROUTES } from './state';

export type LambdaName = 'start' | 'guess' | 'state' | 'review' | 'players' | 'rooms' | 'site';
export type ServedRoute = Route & { readonly lambda: LambdaName };

/** Each API route has an action, and the client can call it. */
export const API_ROUTES = {
  ...servedBy('start', START_ROUTES),
  ...servedBy('guess', GUESS_ROUTES),
  ...servedBy('state', STATE_ROUTES),
  ...servedBy('review', REVIEW_ROUTES),
  ...servedBy('players', PLAYERS_ROUTES),
  ...servedBy('rooms', ROOMS_ROUTES),
};

export const ROUTES = { ...API_ROUTES, ...servedBy('site', SITE_ROUTES), ...servedBy('state', FALLBACK_ROUTES) };

export const ALL_ROUTES: readonly ServedRoute[] = Object.values(ROUTES);

export const CORS = {
  allowMethods: ['GET', 'POST', 'PATCH', 'DELETE'],
  allowHeaders: ['authorization', 'content-type'],
  exposeHeaders: ['location', 'retry-after'],
  maxAgeSeconds: 86_400,
} as const;

function servedBy<Of extends Routes>(lambda: LambdaName, routes: Of): Of & Record<keyof Of, { lambda: LambdaName }> {
  const served = Object.entries(routes).map(([name, route]) => [name, { ...route, lambda }]);
  return Object.fromEntries(served);
}
