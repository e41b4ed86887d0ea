// A host has set a challenge or a quiz. Anyone at the device can pick her from the list of players, so once she has
// handed it over, what she set opens only by her own link.
import { ensurePlayer } from './clients';
import type { Seat } from './saved';
import { isLocked, type State } from './state';
import type { Services, Transition } from './transition';

/** While this holds, the device cannot be handed over, or the host would have no way back in. */
export function mustKeepLink(seat: Seat): boolean {
  return Boolean(seat.isHost && seat.player && !seat.hasLink && !isLocked(seat));
}

/** Makes a call that sets a challenge or a quiz. The host gets a player first, since her link is made from it. */
export async function asHost<Value>(services: Services, seat: string, set: () => Promise<Value>): Promise<Value> {
  await ensurePlayer(services, seat);
  const value = await set();
  const { saved } = services;
  if (!saved.get(`${seat}.profile`)?.isHost) saved.editProfile(seat, { isHost: true, hasLeft: false });
  return value;
}

export function keptLink({ saved: { seat } }: State): Transition {
  return { effect: ({ saved }) => saved.editProfile(seat, { hasLink: true }) };
}

/** Locks what the host has set, before she leaves the device lying about. */
export function lockAnswers({ saved: current }: State): Transition {
  return mustKeepLink(current) ? {} : { effect: ({ saved }) => saved.editProfile(current.seat, { hasLeft: true }) };
}
