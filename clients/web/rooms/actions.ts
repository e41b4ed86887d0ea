// These actions read, make, join and manage rooms.
import type { RoomAnswer, RoomRequest } from '../../http';
import { type Route, redirect, today } from '../platform';
import { asKnownPlayer, asPlayer, ifUnknown } from '../players/identity';
import type { Profile } from '../saved/profiles';
import { roomTitle } from './names';

type RoomRoute = Route & { readonly kind: 'room' };

/** A player whom the backend has lost can still see the room, and gets a new ID on joining it. */
export function fetchRoom(profile: Profile, code: string): Promise<RoomAnswer> {
  const getRoom = (player?: string): Promise<RoomAnswer> => profile.backend.getRoom(code, player, today.value);
  return profile.get('player') ? ifUnknown(asKnownPlayer(profile, getRoom), getRoom) : getRoom();
}

export async function makeRoom(profile: Profile, request: RoomRequest): Promise<RoomRoute> {
  const { room } = await asPlayer(profile, (player) => profile.backend.createRoom({ ...request, player }));
  return { kind: 'room', id: room };
}

/** The host is a league's first member. If her name is refused, the same `requestId` finds the same league again. */
export async function startLeague(profile: Profile, league: RoomRequest, name: string): Promise<RoomRoute> {
  const route = await makeRoom(profile, league);
  await joinRoom(profile, route.id, name);
  return route;
}

export async function joinRoom(profile: Profile, code: string, typed: string): Promise<void> {
  const { name } = await asPlayer(profile, (player) => profile.backend.joinRoom(code, player, typed.trim()));
  if (!profile.details.name) profile.edit({ name });
}

export function removeMember(profile: Profile, { room }: RoomAnswer, member: string): Promise<void> {
  return asKnownPlayer(profile, (player) => profile.backend.removeMember(room, player, member));
}

export function setRoomOpen(profile: Profile, { room }: RoomAnswer, isOpen: boolean): Promise<RoomAnswer> {
  return asKnownPlayer(profile, (player) => profile.backend.setRoomOpen(room, player, isOpen));
}

export function deleteRoom(profile: Profile, { room }: RoomAnswer): Promise<void> {
  return asKnownPlayer(profile, (player) => profile.backend.deleteRoom(room, player));
}

/** The file is fetched and never linked to, because its address holds the host's ID. */
export async function downloadResults(profile: Profile, room: RoomAnswer): Promise<void> {
  const csv = await asKnownPlayer(profile, (player) => profile.backend.getRoomCsv(room.room, player, today.value));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  // The browser replaces whatever in the title cannot stand in a file's name.
  link.download = `${roomTitle(room)} ${room.room}.csv`;
  link.click();
}

/** Back should skip a room that the player has left or deleted. */
export function backToRooms(): void {
  redirect({ kind: 'rooms' });
}
