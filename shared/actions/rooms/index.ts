// A room has a host, a code and members with names. A quiz is a room with words of its own, and a league is a room that
// follows a daily.

import { RefusalError } from '../../api/refusal';
import { roomCsv } from '../../api/room-csv';
import type { ROOMS_ROUTES } from '../../api/routes/rooms';
import { dateAt } from '../../games/daily';
import { RULES } from '../../games/registry';
import type { StoredPlayer, StoredRoom } from '../../items';
import type { Ports } from '../../ports';
import type { Actions } from '../action';
import { findPlayer } from '../player-record';
import { answerFor, publicAnswer } from './answer';
import { create, destroy, renewed } from './lifecycle';
import { join, withoutMember } from './membership';
import { addPlayerRoom, checkRoomLimit } from './player-rooms';
import { changeRoom, findRoom, isHost, isMember, memberIdOf, readRoom, roomNotFound } from './room';

export const roomsActions: Actions<typeof ROOMS_ROUTES> = {
  createRoom: async (ports, request) => create(ports, await findPlayer(ports, request.player), request),

  async joinRoom(ports, { code, player, name }) {
    const [room, caller] = await findVisit(ports, code, player);
    if (!isMember(room, memberIdOf(room, caller.id, ports.system))) await checkRoomLimit(ports, caller, room.id);
    const joined = await join(ports, room, caller, name);
    await addPlayerRoom(ports, caller, room.id);
    return joined;
  },

  async getRoom(ports, { code, player = ports.subject && 'me', date = dateAt(ports.system.now()) }) {
    if (player === undefined) return { value: publicAnswer(await renewed(ports, await findRoom(ports, code)), date) };
    const [room, caller] = await findVisit(ports, code, player);
    return { value: await answerFor(ports, await renewed(ports, room), caller.id, date) };
  },

  async getRoomCsv(ports, { code, player, date = dateAt(ports.system.now()) }) {
    const [room, caller] = await findVisit(ports, code, player);
    checkHost(ports, room, caller);
    const answer = await answerFor(ports, await renewed(ports, room), caller.id, date);
    return { value: roomCsv(answer, RULES[room.mode].measure) };
  },

  async updateRoom(ports, { code, player, open }) {
    for (;;) {
      const [room, caller] = await findVisit(ports, code, player);
      checkHost(ports, room, caller);
      const next = { ...room, version: room.version + 1, isOpen: open };
      if (room.isOpen === open || (await ports.store.replace('room', next))) {
        return { value: publicAnswer(next, dateAt(ports.system.now())) };
      }
    }
  },

  async removeMember(ports, { code, member, player }) {
    const [room, caller] = await findVisit(ports, code, player);
    const callerId = memberIdOf(room, caller.id, ports.system);
    if (callerId !== member) checkHost(ports, room, caller);
    if (!room.memberIds.includes(member))
      throw new RefusalError('member_not_found', 'The room has no member with this ID.');
    const isByHost = callerId === room.host;
    await changeRoom(ports, room, (latest) => withoutMember(ports, latest, member, { isByHost }));
    return { value: undefined };
  },

  async deleteRoom(ports, { code, player }) {
    // A room that is half deleted is found too, so that sending the request again finishes the job.
    const [room, caller] = await findVisit(ports, code, player, { evenIfDeleted: true });
    checkHost(ports, room, caller);
    await destroy(ports, room);
    return { value: undefined };
  },
};

type Visit = [room: StoredRoom, caller: StoredPlayer];

/** Reads the room and the caller at once. The caller's refusal waits, so that a missing room is always named first. */
async function findVisit(ports: Ports, code: string, id?: string, { evenIfDeleted = false } = {}): Promise<Visit> {
  const [room, caller] = await Promise.all([
    readRoom(ports, code),
    findPlayer(ports, id).catch((error) => (error instanceof RefusalError ? error : Promise.reject(error))),
  ]);
  if (!room || (room.isDeleted && !evenIfDeleted)) throw roomNotFound();
  if (caller instanceof RefusalError) throw caller;
  return [room, caller];
}

function checkHost({ system }: Ports, room: StoredRoom, caller: StoredPlayer): void {
  if (isHost(room, caller.id, system)) return;
  throw new RefusalError('not_host', 'Only the host of this room may do that. Send the "player" who made it.');
}
