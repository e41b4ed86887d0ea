// These functions look up an item by an ID that a caller sent, and refuse the request if the item is missing.
import type { Stored, StoredGame } from '../items';
import { accept, type Outcome, type Refusal, refuse } from '../outcome';
import type { Ports } from '../ports';
import { belongsToAnother } from './sign-in';

const ID = /^[\w-]{22}$/;

type Findable = 'game' | 'challenge' | 'player';

export function notFound<Of extends Findable>(kind: Of): Refusal<`${Of}_not_found`> {
  return refuse(
    `${kind}_not_found`,
    `No ${kind} has this ID, or it has expired. Check the ID, or start a new ${kind}.`,
  );
}

/** A malformed ID is refused without a read, because no item can have it. */
export async function find<Of extends Findable>(
  { store }: Ports,
  kind: Of,
  id: string,
): Promise<Outcome<Stored[Of], `${Of}_not_found`>> {
  const item = ID.test(id) ? await store.read(kind, id) : undefined;
  return item ? accept(item) : notFound(kind);
}

export async function findGame(ports: Ports, id: string): Promise<Outcome<StoredGame, 'game_not_found'>> {
  const found = await find(ports, 'game', id);
  return found.ok && belongsToAnother(ports, found.value) ? notFound('game') : found;
}

export async function findChallenge(
  ports: Ports,
  id: string,
): Promise<Outcome<Stored['challenge'], 'challenge_not_found'>> {
  const found = await find(ports, 'challenge', id);
  return found.ok && found.value.isDeleted ? notFound('challenge') : found;
}
