// Helpers for effects that call the backend, or the client on the device.
import type { Client, GameAnswer, Input } from '../../http';
import { failureOf } from './failure';
import type { Services } from './transition';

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
  saved.set(`${seat}.player`, player);
  return player;
}

/** Starts a game for the seat's player. A player who has expired is replaced. */
export async function startAsPlayer(
  services: Services,
  seat: string,
  request: Input<'startGame'>,
): Promise<GameAnswer> {
  async function start(): Promise<GameAnswer> {
    const player = await ensurePlayer(services, seat).catch((error) => {
      // An ordinary game can go uncounted. A daily or a challenge needs its player, or it could be played twice.
      if (request.daily || request.challenge) throw error;
      return undefined;
    });
    return services.backend.call('startGame', { ...request, player });
  }

  return start().catch((error) => {
    if (failureOf(error).code !== 'player_not_found') throw error;
    services.saved.set(`${seat}.player`, undefined);
    return start();
  });
}
