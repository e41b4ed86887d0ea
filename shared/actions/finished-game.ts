import type { StoredGame } from '../items';
import type { Ports } from '../ports';
import { countForPlayer } from './player-record';
import { countForPuzzle } from './results';

/**
 * Adds a finished game to the puzzle's results and the player's statistics. Both writes are idempotent and finish
 * before the move is acknowledged, so a caller who retries until success is counted exactly once. The player comes
 * last, so that their item shows whether anything is left to do.
 */
export async function recordFinishedGame(
  ports: Ports,
  finished: StoredGame,
  { isRetry }: { isRetry: boolean },
): Promise<void> {
  await countForPuzzle(ports, finished, isRetry);
  await countForPlayer(ports, finished);
}
