// Members join and leave rooms here. A name is written first, to an item of its own. One conditional write to the room
// then adds the member, so no transaction is needed and a join that fails half way shows nowhere.

import { RefusalError } from '../../api/refusal';
import type { Answer } from '../../api/types';
import type { StoredPlayer, StoredRoom } from '../../items';
import { MAX_ROOM_MEMBERS } from '../../limits';
import type { Ports } from '../../ports';
import { foldName } from '../../words/name';
import type { Done } from '../action';
import { expiryOf } from '../expiry';
import { findRoom, isMember, memberIdOf, memberItemId, memberItemIds, shortId } from './room';

export async function join(
  ports: Ports,
  first: StoredRoom,
  player: StoredPlayer,
  typedName: string,
): Promise<Done<Answer<'joinRoom'>>> {
  const { store, system } = ports;
  const name = typedName.trim().replace(/\s+/g, ' ');
  const member = memberIdOf(first, player.id, system);
  const nameKey = shortId(first, `name ${foldName(name)}`, system);
  const expiresAt = first.rounds ? first.expiresAt : expiryOf('member', system);
  const item = { id: memberItemId(first, member, nameKey), version: 0, expiresAt, name, player: player.id };

  let isNameWritten = false;
  try {
    for (let room = first; ; room = await findRoom(ports, first.id)) {
      const place = room.memberIds.indexOf(member);
      const kept = isMember(room, member) && (await store.read('member', memberItemIds(room)[place]));
      if (kept && isNameWritten && kept.id !== item.id) await store.remove('member', item.id);
      if (kept) return { value: { member, name: kept.name } };
      checkAdmission(room, member, nameKey);
      // An earlier attempt may have stored the name with other capitals, and that spelling stands.
      const written = (await store.create('member', item)) ? item : await store.read('member', item.id);
      isNameWritten = true;
      // A member who has left a quiz still has a row, and gets it back with the new name.
      const version = room.version + 1;
      const isAdded =
        place < 0
          ? await store.addToRoom(room.id, { member, nameKey }, MAX_ROOM_MEMBERS)
          : await store.replace('room', { ...room, version, nameKeys: room.nameKeys.with(place, nameKey) });
      if (isAdded) return { value: { member, name: written?.name ?? name }, isNew: true };
    }
  } catch (error) {
    // After a storage error the member may be in the room, so only a refusal takes the name back.
    if (isNameWritten && error instanceof RefusalError) await store.remove('member', item.id);
    throw error;
  }
}

/** `Store.addToRoom` has the same conditions, for requests that race. */
function checkAdmission({ isOpen, memberIds, nameKeys }: StoredRoom, member: string, nameKey: string): void {
  if (!isOpen) throw new RefusalError('room_closed', 'This room takes no new member. Ask its host to open it.');
  if (nameKeys.some((other, place) => other === nameKey && memberIds[place] !== member)) {
    throw new RefusalError('name_taken', 'Another member has this name. Choose one that tells you apart.');
  }
  if (memberIds.length >= MAX_ROOM_MEMBERS && !memberIds.includes(member)) {
    throw new RefusalError('room_full', `A room holds ${MAX_ROOM_MEMBERS} members. Ask its host to remove one.`);
  }
}

/** Removes a member's name, and returns the room to store. The name goes first, because only the room says where it is. */
export async function withoutMember(
  { store }: Ports,
  room: StoredRoom,
  member: string,
  { isByHost }: { isByHost: boolean },
): Promise<StoredRoom> {
  const place = room.memberIds.indexOf(member);
  if (place < 0) return room;
  await store.remove('member', memberItemIds(room)[place]);
  // One who leaves a quiz stays as a row with no name, so that a second try cannot hide the first.
  if (room.rounds && !isByHost) return { ...room, nameKeys: room.nameKeys.with(place, '') };
  return { ...room, memberIds: room.memberIds.toSpliced(place, 1), nameKeys: room.nameKeys.toSpliced(place, 1) };
}
