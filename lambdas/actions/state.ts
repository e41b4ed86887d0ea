import type { Routes } from '../http/handler';
import { json, problem } from '../http/reply';
import type { Ports } from '../ports';
import { answerOf } from './answer';
import { find } from './find';

export function stateRoutes({ games }: Pick<Ports, 'games'>): Routes {
  return {
    async getGame({ id, signal }) {
      const stored = await find(games, 'game', id, signal);
      return stored.ok ? json(200, answerOf(stored.value)) : problem(stored);
    },
  };
}
