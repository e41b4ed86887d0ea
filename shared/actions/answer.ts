import type { GameAnswer } from '../api/types';
import { viewGame, viewNeedsBucket } from '../games/engine';
import type { StoredGame } from '../items';
import { MAX_GROUPS_SHOWN } from '../limits';
import type { Ports } from '../ports';
import { timestamp } from './expiry';

/**
 * Builds the API's response for a game. Fields are copied by name, so that the word and the player's ID cannot leak.
 */
export async function answerOf({ lists }: Ports, stored: StoredGame): Promise<GameAnswer> {
  const { id, list, daily, challenge, room, round, game } = stored;
  const bucket = viewNeedsBucket(game) ? await lists.bucket(stored.bucket as string) : undefined;
  const view = viewGame(game, bucket, MAX_GROUPS_SHOWN);
  return { id, list, daily, challenge, room, round, ...view, expiresAt: timestamp(stored.expiresAt) };
}
