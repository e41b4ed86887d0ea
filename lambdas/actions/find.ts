import { accept, type Outcome, refuse } from '../../shared/outcome';
import type { Games, StoredGame } from '../ports';

const ID = /^[\w-]{22}$/;

/** What cannot be an ID costs no read. */
export async function find<Kind extends 'game' | 'challenge'>(
  games: Games,
  kind: Kind,
  id: string,
  signal: AbortSignal,
): Promise<Outcome<StoredGame, `${Kind}_not_found`>> {
  const stored = ID.test(id) ? await games.read(kind, id, signal) : undefined;
  if (stored) return accept(stored);
  return refuse(
    `${kind}_not_found`,
    `No ${kind} has this ID, or it has expired. Check the ID, or start a new ${kind}.`,
  );
}
