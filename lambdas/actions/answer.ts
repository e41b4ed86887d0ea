import type { GameAnswer } from '../../shared/api/types';
import { viewGame } from '../../shared/games/engine';
import type { StoredGame } from '../ports';

export function answerOf(stored: StoredGame): GameAnswer {
  const { id, list, daily } = stored;
  return { id, list, daily, ...viewGame(stored.game), expiresAt: timestamp(stored.expiresAt) };
}

export function timestamp(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace('.000Z', 'Z');
}
