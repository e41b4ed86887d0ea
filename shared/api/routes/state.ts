import * as v from 'valibot';
import { gameId } from '../fields';
import type { Routes } from '../route';

export const STATE_ROUTES = {
  getGame: {
    method: 'GET',
    path: '/games/{id}',
    summary: 'Read a game',
    input: v.strictObject({ id: gameId }),
    answers: { 200: 'Game' },
    problems: ['game_not_found'],
  },
} as const satisfies Routes;

/** The fallback routes answer a mistyped path with a problem document that lists the valid routes. */
export const FALLBACK_ROUTES = {
  getUnknown: { method: 'GET', path: '/{proxy+}' },
  postUnknown: { method: 'POST', path: '/{proxy+}' },
  // This retired route stays, because a deployed stage keeps its throttle and fails to update once the route is gone.
  getDeviceWords: { method: 'GET', path: '/device-words.txt' },
} as const satisfies Routes;
