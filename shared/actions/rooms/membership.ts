// Members join and leave rooms here. A name is written first, to an item of its own. One conditional write to the room
// then adds the member, so no transaction is needed and a join that fails half way shows nowhere.
import type { ProblemCode } from '../../api/problems';
import type { Answer } from '../../api/types';
import type { StoredPlayer, StoredRoom } from '../../items';
import { MAX_ROOM_MEMBERS } from '../../limits';
import { accept, type Outcome, refuse } from '../../outcome';
import type { Ports } from '../../ports';
import { foldName } from '../../words/name';
import type { ActionOutcome } from '../action';
import { expiryOf } from '../expiry';
import type { FoundPlayer } from '../player-record';
import { addPlayerRoom, checkRoomLimit, roomsOf } from './player-rooms';
import { findRoom, isMember, memberIdOf, memberItemId, memberItemIds, shortId } from './room';

export async function join(
  ports: Ports,
  first: StoredRoom,
  found: FoundPlayer,
  typedName: string,
): Promise<ActionOutcome<Answer<'joinRoom'>>> {
  const { store, system } = ports;
  const name = typedName.trim().replace(/\s+/g, ' ');
  const member = memberIdOf(first, found.player.id, system);
  const nameKey = shortId(first, `name ${foldName(name)}`, system);
  const expiresAt = first.rounds ? first.expiresAt : expiryOf('member', system);
  const item = { id: memberItemId(first, member, nameKey), version: 0, expiresAt, name, player: found.player.id };

  async function finish(shownName: string, isNew: boolean): Promise<ActionOutcome<Answer<'joinRoom'>>> {
    const added = await addPlayerRoom(ports, found, first.id);
    if (added.ok) return { ok: true, value: { member, name: shownName }, isNew };
    await removeMember(ports, first, member, { keepsRow: false });
    return added;
  }

  const withinLimit = await checkRoomLimit(ports, found.player, first.id);
  if (!withinLimit.ok) return withinLimit;
  let room: Outcome<StoredRoom, ProblemCode> = accept(first);
  let isNameWritten = false;
  while (room.ok) {
    const place = room.value.memberIds.indexOf(member);
    const kept = isMember(room.value, member) && (await store.read('member', memberItemIds(room.value)[place]));
    if (kept && isNameWritten && kept.id !== item.id) await store.remove('member', item.id);
    if (kept) return finish(kept.name, false);
    room = checkAdmission(room.value, member, nameKey);
    if (!room.ok) break;
    // An earlier attempt may have stored the name with other capitals, and that spelling stands.
    const written = (await store.create('member', item)) ? item : await store.read('member', item.id);
    isNameWritten = true;
    // A member who has left a quiz still has a row, and gets it back with the new name.
    const isAdded =
      place < 0
        ? await store.addToRoom(first.id, { member, nameKey }, MAX_ROOM_MEMBERS)
        : await store.replace('room', withNameKey(room.value, place, nameKey));
    if (isAdded) return finish(written?.name ?? name, true);
    room = await findRoom(ports, first.id);
  }
  if (isNameWritten) await store.remove('member', item.id);
  return room;
}

/** `Store.addToRoom` has the same conditions, for requests that race. */
function checkAdmission(room: StoredRoom, member: string, nameKey: string): Outcome<StoredRoom, ProblemCode> {
  const { isOpen, memberIds, nameKeys } = room;
  if (!isOpen) return refuse('room_closed', 'This room takes no new member. Ask its host to open it.');
  if (nameKeys.some((other, place) => other === nameKey && memberIds[place] !== member)) {
    return refuse('name_taken', 'Another member has this name. Choose one that tells you apart.');
  }
  if (memberIds.length >= MAX_ROOM_MEMBERS && !memberIds.includes(member)) {
    return refuse('room_full', `A room holds ${MAX_ROOM_MEMBERS} members. Ask its host to remove one.`);
  }
  return accept(room);
}

/** Removes a member's name and, unless `keepsRow` is set, their row too. The room's write uses optimistic locking. */
export async function removeMember(
  ports: Ports,
  room: StoredRoom,
  member: string,
  options: { keepsRow: boolean },
): Promise<void> {
  const place = room.memberIds.indexOf(member);
  if (place < 0) return;
  // The name goes first, because only the room's item says where it is stored.
  await ports.store.remove('member', memberItemIds(room)[place]);
  if (await ports.store.replace('room', options.keepsRow ? withNameKey(room, place, '') : withoutRow(room, place)))
    return;
  const again = await findRoom(ports, room.id);
  if (again.ok) await removeMember(ports, again.value, member, options);
}

/** In a quiz, one who leaves stays as a row with no name, so that a second try cannot hide the first. */
export function leave(ports: Ports, room: StoredRoom, member: string): Promise<void> {
  return removeMember(ports, room, member, { keepsRow: Boolean(room.rounds) });
}

export async function leaveAllRooms(ports: Ports, player: StoredPlayer): Promise<void> {
  const rooms = await roomsOf(ports, player);
  await Promise.all(rooms.map((room) => leave(ports, room, memberIdOf(room, player.id, ports.system))));
}

function withNameKey(room: StoredRoom, place: number, nameKey: string): StoredRoom {
  const nameKeys = room.nameKeys.map((other, index) => (index === place ? nameKey : other));
  return { ...room, version: room.version + 1, nameKeys };
}

function withoutRow(room: StoredRoom, place: number): StoredRoom {
  const isOther = (_: string, index: number): boolean => index !== place;
  return {
    ...room,
    version: room.version + 1,
    memberIds: room.memberIds.filter(isOther),
    nameKeys: room.nameKeys.filter(isOther),
  };
}
