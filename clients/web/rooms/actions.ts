// These actions read, make, join and manage rooms.
import type { RoomAnswer, RoomRequest } from '../../http';
import { failureOf, type Route, redirect, today } from '../platform';
import { asKnownPlayer, asPlayer, ifUnknown } from '../players/identity';
import type { Profile } from '../saved/profiles';
import type { QuizDraft } from '../saved/schema';

type RoomRoute = Route & { readonly kind: 'room' };

/** A player whom the backend has lost can still see the room, and gets a new ID on joining it. */
export function fetchRoom(profile: Profile, code: string): Promise<RoomAnswer> {
  const getRoom = (player?: string): Promise<RoomAnswer> => profile.backend.getRoom(code, player, today.value);
  return profile.get('player') ? ifUnknown(asKnownPlayer(profile, getRoom), getRoom) : getRoom();
}

async function makeRoom(profile: Profile, request: RoomRequest): Promise<RoomRoute> {
  const { room } = await asPlayer(profile, (player) => profile.backend.createRoom({ ...request, player }));
  return { kind: 'room', id: room };
}

export function makeQuiz(
  profile: Profile,
  { title, mode, language, words = [], requestId }: QuizDraft,
): Promise<RoomRoute> {
  const secrets = words.map(({ secret, clue }) => ({ secret, clue: clue.trim() || undefined }));
  return makeRoom(profile, {
    title: title?.trim() || undefined,
    mode,
    language,
    words: secrets,
    requestId,
  });
}

/** The host is a league's first member. If her name is refused, the league goes too, so that a second try makes one. */
export async function startLeague(profile: Profile, league: RoomRequest, name: string): Promise<RoomRoute> {
  const route = await makeRoom(profile, league);
  await joinRoom(profile, route.id, name).catch(async (error) => {
    if (failureOf(error).code === 'invalid_request') await deleteRoom(profile, { room: route.id });
    throw error;
  });
  return route;
}

export async function joinRoom(profile: Profile, code: string, typed: string): Promise<void> {
  const { name } = await asPlayer(profile, (player) => profile.backend.joinRoom(code, player, typed.trim()));
  // A name that a host has removed does not stay the player's.
  if ([undefined, profile.get(`room.${code}`)].includes(profile.details.name)) profile.edit({ name });
  profile.set(`room.${code}`, name);
}

export async function leaveRoom(profile: Profile, room: RoomAnswer): Promise<void> {
  await removeMember(profile, room, room.member ?? '');
  profile.set(`room.${room.room}`, undefined);
}

export function removeMember(profile: Profile, { room }: RoomAnswer, member: string): Promise<void> {
  return asKnownPlayer(profile, (player) => profile.backend.removeMember(room, player, member));
}

export function setRoomOpen(profile: Profile, { room }: RoomAnswer, isOpen: boolean): Promise<RoomAnswer> {
  return asKnownPlayer(profile, (player) => profile.backend.setRoomOpen(room, player, isOpen));
}

export function deleteRoom(profile: Profile, { room }: Pick<RoomAnswer, 'room'>): Promise<void> {
  return asKnownPlayer(profile, (player) => profile.backend.deleteRoom(room, player));
}

/** Back should skip a room that the player has left or deleted. */
export function backToRooms(): void {
  redirect({ kind: 'rooms' });
}
