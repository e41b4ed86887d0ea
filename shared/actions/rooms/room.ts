// A room is found by its code, and the IDs of all that belongs to it are derived from its secret.

import { RefusalError } from '../../api/refusal';
import type { StoredRoom } from '../../items';
import type { Ports, System } from '../../ports';
import { hashOf } from '../hash';

/** A code has no characters that look alike, and no vowels with which it could spell a rude word. */
const CODE_CHARACTERS = '23456789BCDFGHJKMNPQRSTVWXZ';
const CODE_LENGTH = 8;
const SHORT_ID_LENGTH = 8;
/** Each Cyrillic letter looks like the character at the same place in `LATIN`. */
const CYRILLIC = 'ВСНЈКМРԚЅТԜХЗБ';
const LATIN = 'BCHJKMPQSTWX36';

export function codeFrom(seed: string, system: System): string {
  const characterAt = (place: number): string =>
    CODE_CHARACTERS[hashOf(system, `${seed} ${place}`) % CODE_CHARACTERS.length];
  return Array.from({ length: CODE_LENGTH }, (_, place) => characterAt(place)).join('');
}

export function roomNotFound(): RefusalError {
  return new RefusalError('room_not_found', 'No room has this code, or it has expired. Check the code.');
}

/** Only a code's letters and digits count, in any case. The result includes a room that is being deleted. */
export async function readRoom({ store }: Ports, typedCode: string): Promise<StoredRoom | undefined> {
  const typed = typedCode
    .normalize('NFKC')
    .toUpperCase()
    .match(/[\p{L}\p{Nd}]/gu);
  if (typed?.length !== CODE_LENGTH) return undefined;
  return store.read('room', typed.map((each) => LATIN[CYRILLIC.indexOf(each)] ?? digitOf(each) ?? each).join(''));
}

/** Unicode keeps each script's digits in a row from 0 to 9, so a digit's value follows from the one before it. */
function digitOf(character: string): number | undefined {
  if (!/\p{Nd}/u.test(character)) return undefined;
  const previous = digitOf(String.fromCodePoint((character.codePointAt(0) as number) - 1));
  return previous === undefined ? 0 : (previous + 1) % 10;
}

export async function findRoom(ports: Ports, typedCode: string): Promise<StoredRoom> {
  const room = await readRoom(ports, typedCode);
  if (!room || room.isDeleted) throw roomNotFound();
  return room;
}

/**
 * Changes a room with optimistic locking, and returns it as it then is. Nothing is written if `change` returns the same
 * room, or if the room is being deleted.
 */
export async function changeRoom(
  { store }: Ports,
  first: StoredRoom,
  change: (room: StoredRoom) => StoredRoom | Promise<StoredRoom>,
): Promise<StoredRoom | undefined> {
  for (let room: StoredRoom | undefined = first; room; room = await store.read('room', first.id)) {
    const next = room.isDeleted ? room : await change(room);
    if (next === room || (await store.replace('room', { ...next, version: room.version + 1 }))) return next;
  }
}

/** Hashes text with the room's secret, so that nobody outside the backend can work the hash out or reverse it. */
export function shortId({ secret }: Pick<StoredRoom, 'secret'>, text: string, system: System): string {
  return system.digest(`${secret} ${text}`).slice(-SHORT_ID_LENGTH);
}

export function memberIdOf(room: Pick<StoredRoom, 'secret'>, playerId: string, system: System): string {
  return shortId(room, `player ${playerId}`, system);
}

export function isHost(room: StoredRoom, playerId: string, system: System): boolean {
  return room.host === memberIdOf(room, playerId, system);
}

export function isMember({ memberIds, nameKeys }: StoredRoom, memberId: string): boolean {
  return Boolean(nameKeys[memberIds.indexOf(memberId)]);
}

/** The item's ID includes the name's hash, so the room's item alone decides which name a member has. */
export function memberItemId({ secret }: StoredRoom, memberId: string, nameKey: string): string {
  return `${secret}#${memberId}#${nameKey}`;
}

export function memberItemIds(room: StoredRoom): string[] {
  return room.memberIds.map((memberId, place) => memberItemId(room, memberId, room.nameKeys[place]));
}

export function roundItemIds({ secret, rounds = 0 }: Pick<StoredRoom, 'secret' | 'rounds'>): string[] {
  return Array.from({ length: rounds }, (_, place) => `${secret}#${place + 1}`);
}

/** A member has one game of each round, and the table finds it by this ID. */
export function quizGameId({ secret }: StoredRoom, memberId: string, round: number, system: System): string {
  return system.digest(`${secret} game ${memberId} ${round}`);
}
