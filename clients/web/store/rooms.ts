// Makes, joins and manages rooms.
import type { Client, RoomAnswer, RoomRequest } from '../../http';
import type { Place } from './address';
import { asKnownPlayer, asPlayer } from './clients';
import { type Settled, settled } from './failure';
import { asHost } from './host';
import { markedStale } from './loader';
import { go, redirect } from './navigation';
import { roomQuery, unlockedRoom } from './room-query';
import { isLocked, type State, withVisit } from './state';
import type { Services, Transition } from './transition';

export function makeQuiz(state: State, quiz: RoomRequest): Transition {
  if (isLocked(state.saved)) return {};
  const { seat } = state.saved;
  return request(state, async (services) => {
    const create = (player: string): Promise<{ room: string }> => services.backend.createRoom({ ...quiz, player });
    const { room } = await asHost(services, seat, () => asPlayer(services, seat, create));
    return { kind: 'room', id: room };
  });
}

/** The host is a league's first member. If her name is refused, the same `requestId` finds the same league again. */
export function startLeague(state: State, league: RoomRequest, name: string): Transition {
  const { seat } = state.saved;
  return request(state, async (services) => {
    const { room } = await asPlayer(services, seat, (player) => services.backend.createRoom({ ...league, player }));
    await join(services, seat, room, name);
    return { kind: 'room', id: room };
  });
}

/** One who joins a quiz goes straight to its first word. */
export function joinRoom(state: State, name: string): Transition {
  const { room, rounds } = unlockedRoom(state) ?? {};
  if (!room) return {};
  return request(state, async (services) => {
    await join(services, state.saved.seat, room, name);
    return rounds ? { kind: 'round', room, round: 1, rounds } : undefined;
  });
}

async function join(services: Services, seat: string, code: string, typed: string): Promise<void> {
  const { backend, saved } = services;
  const { name } = await asPlayer(services, seat, (player) => backend.joinRoom(code, player, typed.trim()));
  if (!saved.get(`${seat}.profile`)?.name) saved.editProfile(seat, { name });
}

export function refreshRoom(state: State): Transition {
  return { state: withVisit(markedStale(state, roomQuery(state)), { failure: undefined, activeAt: state.now }) };
}

export function leaveRoom(state: State): Transition {
  return inRoom(state, (backend, { room, member = '' }, player) => backend.removeMember(room, player, member), {
    kind: 'rooms',
  });
}

export function removeMember(state: State, member: string): Transition {
  return inRoom(state, (backend, { room }, player) => backend.removeMember(room, player, member));
}

export function setRoomOpen(state: State, isOpen: boolean): Transition {
  return inRoom(state, (backend, { room }, player) => backend.setRoomOpen(room, player, isOpen));
}

export function deleteRoom(state: State): Transition {
  return inRoom(state, (backend, { room }, player) => backend.deleteRoom(room, player), { kind: 'rooms' });
}

/** The file is fetched and never linked to, because its address holds the host's ID. */
export function fetchRoomCsv(state: State, save: (csv: string) => void): Transition {
  return inRoom(state, (backend, { room }, player) => backend.getRoomCsv(room, player, state.today).then(save));
}

/** Makes a call about the room on the screen, as the current player. */
function inRoom(
  state: State,
  call: (backend: Client, room: RoomAnswer, player: string) => Promise<unknown>,
  next?: Place,
): Transition {
  const room = unlockedRoom(state);
  if (!room) return {};
  return request(state, async (services) => {
    await asKnownPlayer(services, state.saved.seat, (player) => call(services.backend, room, player));
    return next;
  });
}

/** Sends one request at a time. The page then goes to the place that it gives, or else reads the room again. */
function request(state: State, send: (services: Services) => Promise<Place | undefined>): Transition {
  if (state.visit.isBusy) return {};

  function finish(current: State, { value: place, failure }: Settled<Place | undefined>): Transition {
    if (current.visit.id !== state.visit.id) return {};
    // The Back button should skip a room that the player has left or deleted.
    if (place) return (place.kind === 'rooms' ? redirect : go)(current, place, { isSure: true });
    return { state: withVisit(markedStale(current, roomQuery(current)), { isBusy: false, failure }) };
  }

  return {
    state: withVisit(state, { isBusy: true, failure: undefined, activeAt: state.now }),
    effect: async (services) => services.dispatch(finish, await settled(send(services))),
  };
}
