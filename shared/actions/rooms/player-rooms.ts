// A player's item lists the codes of their rooms, so that the rooms follow them to any device.

import { RefusalError } from '../../api/refusal';
import type { StoredPlayer, StoredRoom } from '../../items';
import { MAX_ROOMS_PER_PLAYER } from '../../limits';
import type { Ports } from '../../ports';
import { findAgain, savePlayer } from '../player-record';
import { withoutMember } from './membership';
import { changeRoom, isMember, memberIdOf } from './room';

/** Returns the rooms that still exist and that the player still hosts or is in, the latest first. */
export async function roomsOf({ store, system }: Ports, player: StoredPlayer): Promise<StoredRoom[]> {
  const rooms = await store.readMany('room', player.rooms ?? []);
  return rooms.filter((room) => {
    const memberId = memberIdOf(room, player.id, system);
    return !room.isDeleted && (room.host === memberId || isMember(room, memberId));
  });
}

/** The limit is checked once, before anything is written. Requests that race may pass it, and none is undone. */
export async function checkRoomLimit(ports: Ports, player: StoredPlayer, code: string): Promise<void> {
  const { rooms = [] } = player;
  if (rooms.length < MAX_ROOMS_PER_PLAYER || rooms.includes(code)) return;
  if ((await roomsOf(ports, player)).length < MAX_ROOMS_PER_PLAYER) return;
  const detail = `A player can have ${MAX_ROOMS_PER_PLAYER} rooms. Leave or delete one first.`;
  throw new RefusalError('too_many_rooms', detail);
}

/**
 * Puts a room first in the player's list, and drops those that are gone. It writes even if the room is listed already,
 * so that a deletion of the player that is under way notices the room.
 */
export async function addPlayerRoom(ports: Ports, player: StoredPlayer, code: string): Promise<void> {
  const rooms = [...new Set([code, ...(await roomsOf(ports, player)).map(({ id }) => id)])];
  if (await savePlayer(ports, { ...player, rooms })) return;
  const again = await (ports.subject ? findAgain(ports, player) : ports.store.read('player', player.id));
  // A deletion that ended first did not know of this room, so its work is finished here.
  return again ? addPlayerRoom(ports, again, code) : leaveRooms(ports, { ...player, rooms: [code] });
}

/** Takes a player out of their rooms. Those that they hosted close, and lose the title, which may name them. */
export async function leaveRooms(ports: Ports, player: StoredPlayer): Promise<void> {
  async function withoutPlayer(room: StoredRoom): Promise<StoredRoom> {
    const member = memberIdOf(room, player.id, ports.system);
    const left = await withoutMember(ports, room, member, { isByHost: false });
    return room.host === member ? { ...left, host: undefined, title: undefined, isOpen: false } : left;
  }
  await Promise.all((await roomsOf(ports, player)).map((room) => changeRoom(ports, room, withoutPlayer)));
}
