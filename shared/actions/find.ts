// A caller names an item by its ID, and the request is refused if the item is missing.

import { RefusalError } from '../api/refusal';
import type { Kind, Stored, StoredChallenge, StoredGame } from '../items';
import type { Ports } from '../ports';
import { belongsToAnother } from './sign-in';

const ID = /^[\w-]{22}$/;

export function notFound(kind: 'game' | 'challenge' | 'player'): RefusalError {
  const advice = `Check the ID, or start a new ${kind}.`;
  return new RefusalError(`${kind}_not_found`, `No ${kind} has this ID, or it has expired. ${advice}`);
}

/** A malformed ID costs no read, because no item can have it. */
export async function lookUp<Of extends Kind>({ store }: Ports, kind: Of, id: string): Promise<Stored[Of] | undefined> {
  return ID.test(id) ? store.read(kind, id) : undefined;
}

export async function findGame(ports: Ports, id: string): Promise<StoredGame> {
  const game = await lookUp(ports, 'game', id);
  if (!game || belongsToAnother(ports, game)) throw notFound('game');
  return game;
}

export async function findChallenge(ports: Ports, id: string): Promise<StoredChallenge> {
  const challenge = await lookUp(ports, 'challenge', id);
  if (!challenge || challenge.isDeleted) throw notFound('challenge');
  return challenge;
}
