// A room has a host, a code and members with names. A quiz is a room with words of its own, and a league is a room that
// follows a daily.
import type { ProblemCode } from '../../api/problems';
import { roomCsv } from '../../api/room-csv';
import type { ROOMS_ROUTES } from '../../api/routes/rooms';
import { dateAt } from '../../games/daily';
import { RULES } from '../../games/registry';
import type { StoredRoom } from '../../items';
import { accept, type Outcome, type Refusal, refuse } from '../../outcome';
import type { Ports } from '../../ports';
import type { Actions } from '../action';
import type { FoundPlayer } from '../player-record';
import { answerFor, publicAnswer } from './answer';
import { create, destroy, renewed } from './lifecycle';
import { join, withoutMember } from './membership';
import { addPlayerRoom, checkRoomLimit } from './player-rooms';
import { changeRoom, findCaller, findRoom, isHost, isMember, memberIdOf, readRoom, roomNotFound } from './room';

export const roomsActions: Actions<typeof ROOMS_ROUTES> = {
  async createRoom(ports, request) {
    const host = await findCaller(ports, request.player);
    return host.ok ? create(ports, host.value, request) : host;
  },

  async joinRoom(ports, { code, player, name }) {
    const visit = await findVisit(ports, code, player);
    if (!visit.ok) return visit;
    const { room, caller } = visit.value;
    const isIn = isMember(room, memberIdOf(room, caller.player.id, ports.system));
    const withinLimit = isIn ? accept(undefined) : await checkRoomLimit(ports, caller.player, room.id);
    const joined = withinLimit.ok ? await join(ports, room, caller.player, name) : withinLimit;
    if (joined.ok) await addPlayerRoom(ports, caller, room.id);
    return joined;
  },

  async getRoom(ports, { code, player = ports.subject && 'me', date = dateAt(ports.system.now()) }) {
    if (player === undefined) {
      const room = await findRoom(ports, code);
      return room.ok ? accept(publicAnswer(await renewed(ports, room.value), date)) : room;
    }
    const visit = await findVisit(ports, code, player);
    if (!visit.ok) return visit;
    const { room, caller } = visit.value;
    return accept(await answerFor(ports, await renewed(ports, room), caller.player.id, date));
  },

  async getRoomCsv(ports, { code, player, date = dateAt(ports.system.now()) }) {
    const visit = await findHostsVisit(ports, code, player);
    if (!visit.ok) return visit;
    const { room, caller } = visit.value;
    const answer = await answerFor(ports, await renewed(ports, room), caller.player.id, date);
    return accept(roomCsv(answer, RULES[room.mode].measure));
  },

  async updateRoom(ports, { code, player, open }) {
    for (;;) {
      const visit = await findHostsVisit(ports, code, player);
      if (!visit.ok) return visit;
      const { room } = visit.value;
      const next = { ...room, version: room.version + 1, isOpen: open };
      if (room.isOpen === open || (await ports.store.replace('room', next))) {
        return accept(publicAnswer(next, dateAt(ports.system.now())));
      }
    }
  },

  async removeMember(ports, { code, member, player }) {
    const visit = await findVisit(ports, code, player);
    if (!visit.ok) return visit;
    const { room, caller } = visit.value;
    const callerId = memberIdOf(room, caller.player.id, ports.system);
    const isByHost = callerId === room.host;
    if (!isByHost && callerId !== member) return notHost();
    if (!room.memberIds.includes(member)) return refuse('member_not_found', 'The room has no member with this ID.');
    await changeRoom(ports, room, (latest) => withoutMember(ports, latest, member, { isByHost }));
    return accept(undefined);
  },

  async deleteRoom(ports, { code, player }) {
    // A room that is half deleted is found too, so that sending the request again finishes the job.
    const [room, caller] = await Promise.all([readRoom(ports, code), findCaller(ports, player)]);
    if (!room) return roomNotFound();
    if (!caller.ok) return caller;
    if (!isHost(room, caller.value.player.id, ports.system)) return notHost();
    await destroy(ports, room);
    return accept(undefined);
  },
};

type Visit = Outcome<{ room: StoredRoom; caller: FoundPlayer }, ProblemCode>;

async function findVisit(ports: Ports, code: string, player: string | undefined): Promise<Visit> {
  const [room, caller] = await Promise.all([findRoom(ports, code), findCaller(ports, player)]);
  if (!room.ok) return room;
  return caller.ok ? accept({ room: room.value, caller: caller.value }) : caller;
}

async function findHostsVisit(ports: Ports, code: string, player: string | undefined): Promise<Visit> {
  const visit = await findVisit(ports, code, player);
  return !visit.ok || isHost(visit.value.room, visit.value.caller.player.id, ports.system) ? visit : notHost();
}

function notHost(): Refusal<'not_host'> {
  return refuse('not_host', 'Only the host of this room may do that. Send the "player" who made it.');
}
