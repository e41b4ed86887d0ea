// The ID of a player's game of a daily or a challenge is derived from the two. So the player can have only one such
// game, and a history or a league's table can find it with no index.
import type { Origin } from '../api/types';
import type { Mode } from '../games/types';
import type { Ports } from '../ports';

const NEVER_EXPIRES = Date.parse('9999-12-31') / 1000;

type PuzzleName = Origin & { readonly mode: Mode };

/**
 * Returns the function that derives any player's game ID. Nobody else may be able to derive it. An anonymous player's
 * ID is secret, but a signed-in player's follows from their subject, so it is salted with the deployment's secret.
 */
export async function gameIdDeriver(ports: Ports): Promise<(playerId: string, puzzle: PuzzleName) => string> {
  const salt = ports.subject && (await deploymentSecret(ports));
  return (playerId, { mode, list, daily, challenge }) =>
    ports.system.digest(JSON.stringify([salt ? [playerId, salt] : playerId, mode, list, daily, challenge]));
}

/** Lists the IDs that the caller's games may have. Item format 2 used the raw subject, so that ID comes second. */
export async function puzzleGameIds(ports: Ports, playerId: string, ...puzzles: PuzzleName[]): Promise<string[]> {
  const derive = await gameIdDeriver(ports);
  const owners = ports.subject ? [playerId, ports.subject] : [playerId];
  return puzzles.flatMap((puzzle) => owners.map((owner) => derive(owner, puzzle)));
}

/** The first request creates the secret. The write is conditional, so racing requests all read the same value. */
async function deploymentSecret({ store, system }: Ports): Promise<string> {
  for (;;) {
    const secret = await store.read('secret', 'ids');
    if (secret) return secret.value;
    await store.create('secret', { id: 'ids', version: 0, expiresAt: NEVER_EXPIRES, value: system.newId() });
  }
}
