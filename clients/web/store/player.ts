// Changes who is playing in this browser.
import { isForEveryone, type Place, placeAt, placeOfLink } from './address';
import { settled } from './failure';
import { showFailure } from './game';
import { mustKeepLink } from './host';
import { redirect } from './navigation';
import type { Seat } from './saved';
import { isLocked, ownerOf, type State, withVisit } from './state';
import type { Services, Transition } from './transition';

/** Carries on as one of the device's players, who may be the current one. It takes no call. */
export function pickPlayer(state: State, seat: string): Transition {
  if (seat !== state.saved.seat && mustKeepLink(state.saved)) return {};
  return {
    effect(services) {
      takeSeat(services, seat);
      services.dispatch(redirect, placeFor(state, seat), { isSure: true });
    },
  };
}

export function newPlayer(state: State, name = ''): Transition {
  if (mustKeepLink(state.saved)) return {};
  return { effect: (services) => services.dispatch(pickPlayer, addSeat(services, name.trim() || undefined)) };
}

export function rename({ saved: { seat } }: State, name: string): Transition {
  return { effect: ({ saved }) => saved.editProfile(seat, { name: name.trim() || undefined }) };
}

/** A locked host cannot be forgotten, because the keys to her results are kept only on this device. */
export function forgetPlayer({ saved: current }: State, seat: string): Transition {
  if (current.seats.some((other) => other.seat === seat && isLocked(other))) return {};
  return {
    effect(services) {
      if (seat === current.seat) services.saved.set('seat', addSeat(services));
      services.saved.removeSeat(seat);
    },
  };
}

/** A player's link can be pasted. It stays out of the address, where the history would keep it for the next player. */
export function pasteLink(state: State, link: string): Transition {
  const place = placeOfLink(link);
  if (place.kind !== 'player') return { state: withVisit(state, { failure: { code: 'not_a_link', message: '' } }) };
  return becomePlayer(state, place.id);
}

/** Accepts a player's link. The backend is asked only about a player who is new to this device. */
export function becomePlayer(state: State, id: string): Transition {
  const visitId = state.visit.id;
  if (state.saved.seats.some((seat) => hasPlayer(seat, id))) return playerFound(state, visitId, id);
  return {
    async effect({ backend, dispatch }) {
      const { failure } = await settled(backend.getPlayer(id));
      if (failure) dispatch(showFailure, visitId, failure);
      else dispatch(playerFound, visitId, id);
    },
  };
}

function playerFound(state: State, visitId: number, id: string): Transition {
  const { saved: current, visit } = state;
  const known = current.seats.find((seat) => hasPlayer(seat, id))?.seat;
  if (visit.id !== visitId || (known !== current.seat && mustKeepLink(current))) return {};
  return {
    effect(services) {
      // The current seat is taken over only if it has no player yet.
      const seat = known ?? (current.player ? addSeat(services) : current.seat);
      if (!known) services.saved.set(`${seat}.player`, id);
      services.saved.editProfile(seat, { hasLink: true, hasLeft: false });
      takeSeat(services, seat);
      const next = visit.place.kind === 'players' ? placeAt(visit.place.next ?? '#today') : visit.place;
      services.dispatch(redirect, next.kind === 'player' ? { kind: 'today' } : next, { isSure: true });
    },
  };
}

function hasPlayer({ player, formerPlayers = [] }: Seat, id: string): boolean {
  return id === player || formerPlayers.includes(id);
}

/** A new seat gets the first picture that nobody has. */
function addSeat({ saved, uuid }: Services, name?: string): string {
  const taken = saved.snapshot().seats.map(({ picture }) => picture);
  let picture = 0;
  while (taken.includes(picture)) picture++;
  const seat = uuid();
  saved.editProfile(seat, { picture, name });
  return seat;
}

/** A seat that nobody has used is not kept when it is left. */
function takeSeat({ saved }: Services, seat: string): void {
  const left = saved.snapshot();
  if (seat === left.seat) return;
  saved.set('seat', seat);
  if (left.player || left.name || left.games.length > 0 || left.isHost) {
    saved.editProfile(left.seat, { hasLeft: true });
    saved.set('isShared', true);
  } else saved.removeSeat(left.seat);
}

/** Whoever takes over at a daily or a challenge has come to play the same one. A game is only for its own player. */
function placeFor(state: State, seat: string): Place {
  const { place } = state.visit;
  if (place.kind === 'players') return placeAt(place.next ?? '');
  if (place.kind === 'round' && seat !== state.saved.seat) return { kind: 'room', id: place.room };
  return isForEveryone(place) || ownerOf(state)?.seat === seat ? place : { kind: 'home' };
}
