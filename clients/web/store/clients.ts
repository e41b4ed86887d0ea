// Helpers for effects that call the backend, or the client on the device.
import type { Client, GameAnswer, Input } from '../../http';
import { failureOf } from './failure';
import type { Services } from './transition';

const FORMER_PLAYERS_KEPT = 5;

type PlayerCall<Value> = (player: string) => Promise<Value>;

export async function clientFor({ backend, device }: Services, { onDevice }: { onDevice?: boolean }): Promise<Client> {
  return onDevice ? device() : backend;
}

/** Gives the ID of the seat's player, who is created when first needed. */
export async function ensurePlayer({ backend, saved }: Services, seat: string): Promise<string> {
  const known = saved.get(`${seat}.player`);
  if (known) return known;
  const created = await backend.createPlayer();
  // Another start, in this tab or another, may have created a player meanwhile.
  const player = saved.get(`${seat}.player`) ?? created.player;
  // Format 2 let a host set a challenge with no player. She must not be locked behind a link that she has never seen.
  if (saved.get(`${seat}.profile`)?.hasLeft) saved.editProfile(seat, { hasLeft: false, hasLink: false });
  saved.set(`${seat}.player`, player);
  return player;
}

/** Makes a call for the seat's player. If the backend does not know them, it tries the IDs that they had before. */
export async function asKnownPlayer<Value>(services: Services, seat: string, call: PlayerCall<Value>): Promise<Value> {
  const current = await ensurePlayer(services, seat);
  const former = services.saved.get(`${seat}.profile`)?.formerPlayers ?? [];
  let answer = call(current);
  for (const player of former) {
    answer = ifUnknown(answer, async () => {
      const value = await call(player);
      replacePlayer(services, seat, player);
      return value;
    });
  }
  return answer;
}

/** Makes a call that must have a player. One whom the backend has twice failed to find gets a new ID. */
export function asPlayer<Value>(services: Services, seat: string, call: PlayerCall<Value>): Promise<Value> {
  const twice = ifUnknown(asKnownPlayer(services, seat, call), async () => call(await ensurePlayer(services, seat)));
  return ifUnknown(twice, async () => {
    const { player } = await services.backend.createPlayer();
    replacePlayer(services, seat, player);
    return call(player);
  });
}

export async function startAsPlayer(
  services: Services,
  seat: string,
  request: Input<'startGame'>,
): Promise<GameAnswer> {
  const start = (player?: string): Promise<GameAnswer> => services.backend.call('startGame', { ...request, player });
  // An ordinary game can go uncounted. A puzzle needs its player, or it could be played twice.
  const isOrdinary = !request.daily && !request.challenge && !request.room;
  if (isOrdinary && !(await ensurePlayer(services, seat).catch(() => undefined))) return start();
  return asPlayer(services, seat, start);
}

function ifUnknown<Value>(answer: Promise<Value>, instead: () => Promise<Value>): Promise<Value> {
  return answer.catch((error) => (failureOf(error).code === 'player_not_found' ? instead() : Promise.reject(error)));
}

/** The old ID is kept, because a backend that was started on the wrong data has lost it only for a while. */
function replacePlayer({ saved }: Services, seat: string, player: string): void {
  const known = [saved.get(`${seat}.player`) ?? player, ...(saved.get(`${seat}.profile`)?.formerPlayers ?? [])];
  const formerPlayers = known.filter((other) => other !== player).slice(0, FORMER_PLAYERS_KEPT);
  saved.editProfile(seat, { formerPlayers, hasLink: false });
  saved.set(`${seat}.player`, player);
}
