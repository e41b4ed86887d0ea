// A player's item lists the codes of their rooms, so that the rooms follow them to any device.
import type { StoredPlayer, StoredRoom } from '../../items';
import { MAX_ROOMS_PER_PLAYER } from '../../limits';
import { accept, type Outcome, type Refusal, refuse } from '../../outcome';
import type { Ports } from '../../ports';
import { type FoundPlayer, findAgain, type PlayerRefusal, savePlayer } from '../player-record';
import { isMember, memberIdOf } from './room';

/** Returns the rooms that still exist and that the player still hosts or is in, the latest first. */
export async function roomsOf({ store, system }: Ports, player: StoredPlayer): Promise<StoredRoom[]> {
  const rooms = await store.readMany('room', player.rooms ?? []);
  return rooms.filter((room) => {
    const memberId = memberIdOf(room, player.id, system);
    return !room.isDeleted && (room.host === memberId || isMember(room, memberId));
  });
}

/** Checks the limit before anything is written. `addPlayerRoom` checks it again, for requests that race. */
export async function checkRoomLimit(
  ports: Ports,
  player: StoredPlayer,
  code: string,
): Promise<Outcome<undefined, 'too_many_rooms'>> {
  const { rooms = [] } = player;
  const mayBeFull = rooms.length >= MAX_ROOMS_PER_PLAYER && !rooms.includes(code);
  return mayBeFull && (await roomsOf(ports, player)).length >= MAX_ROOMS_PER_PLAYER
    ? tooManyRooms()
    : accept(undefined);
}

/** Adds a room to the player's list with optimistic locking, and drops those that are gone. It is idempotent. */
export async function addPlayerRoom(
  ports: Ports,
  found: FoundPlayer,
  code: string,
): Promise<Outcome<undefined, PlayerRefusal | 'too_many_rooms'>> {
  if (found.player.rooms?.includes(code)) return accept(undefined);
  const rooms = [code, ...(await roomsOf(ports, found.player)).map(({ id }) => id)];
  if (rooms.length > MAX_ROOMS_PER_PLAYER) return tooManyRooms();
  if (await savePlayer(ports, { ...found, player: { ...found.player, rooms } })) return accept(undefined);
  const again = await findAgain(ports, found);
  return again.ok ? addPlayerRoom(ports, again.value, code) : again;
}

function tooManyRooms(): Refusal<'too_many_rooms'> {
  return refuse('too_many_rooms', `A player can have ${MAX_ROOMS_PER_PLAYER} rooms. Leave or delete one first.`);
}
