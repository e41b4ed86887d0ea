import * as v from 'valibot';
import { gameId } from '../fields';
import type { Routes } from '../route';

export const REVIEW_ROUTES = {
  getReview: {
    method: 'GET',
    path: '/games/{id}/review',
    summary: 'Review a finished game, move by move',
    input: v.strictObject({ id: gameId }),
    answers: { 200: 'Review' },
    problems: ['game_not_found', 'game_not_over'],
  },
} as const satisfies Routes;
