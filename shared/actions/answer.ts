import type { GameAnswer, Origin } from '../api/types';
import { viewGame, viewNeedsBucket } from '../games/engine';
import type { StoredGame } from '../items';
import { MAX_GROUPS_SHOWN } from '../limits';
import type { Ports } from '../ports';
import { timestamp } from './expiry';

/** Builds the API's answer for a game. Fields are copied by name, so the word and the player's ID cannot leak. */
export async function answerOf({ lists }: Ports, stored: StoredGame): Promise<GameAnswer> {
  const { id, game } = stored;
  const bucket = viewNeedsBucket(game) ? await lists.bucket(stored.bucket as string) : undefined;
  const view = viewGame(game, bucket, MAX_GROUPS_SHOWN);
  return { id, ...originOf(stored), ...view, expiresAt: timestamp(stored.expiresAt) };
}

export function originOf({ list, daily, challenge, room, round }: Origin): Origin {
  return { list, daily, challenge, room, round };
}
