// Brings a game on to the board: from the device's copy if there is one, and otherwise from the backend.
import type { GameSession, StartRequest } from '../../http';
import { fetchLists, requestFor } from '../choose/choice';
import { clientFor } from '../games/clients';
import { savedGameAt } from '../games/copies';
import { type LiveGame, liveGameOf } from '../games/live-games';
import { MODES } from '../modes';
import { addressOf, type Choice, failureOf, type GameRoute } from '../platform';
import { asPlayer, ensurePlayer } from '../players/identity';
import type { Profile } from '../saved/profiles';

/** `name` is the one under which a challenge is played. */
export async function openGame(profile: Profile, route: GameRoute, name?: string): Promise<LiveGame> {
  const known = savedGameAt(profile, route);
  const fetched = known ? undefined : await fetchGame(profile, route, name).catch(correctLists);
  const id = known?.id ?? (fetched?.state.id as string);
  const saved = {
    id,
    splits: [],
    onDevice: route.kind === 'start' && route.onDevice,
    address: addressOf(route.kind === 'start' ? { kind: 'game', id } : route),
    // The game may be saved already, if it had gone missing or was opened by another address.
    ...profile.get(`game.${id}`),
    ...(route.kind !== 'game' && route.kind !== 'start' && { address: addressOf(route) }),
    openedAt: Date.now(),
    isMissing: undefined,
  };
  profile.set(`game.${id}`, saved);

  const live = await liveGameOf(profile, saved, fetched);
  // A copy may be behind the backend, unless its game is over.
  if (live.session !== fetched && live.session.state.status === 'playing') void live.refresh();
  return live;
}

/** The page's own summary of the lists is out of date if it names one that the backend does not have. */
function correctLists(error: unknown): never {
  if (failureOf(error).code === 'unknown_list') fetchLists().catch(() => undefined);
  throw error;
}

function fetchGame(profile: Profile, route: GameRoute, name?: string): Promise<GameSession> {
  // A puzzle needs its player, or it could be played twice.
  const startPuzzle = (request: object): Promise<GameSession> =>
    asPlayer(profile, (player) => profile.backend.start({ ...request, player } as StartRequest));
  switch (route.kind) {
    case 'game':
      return profile.backend.resume(route.id);
    case 'challenge':
      return startPuzzle({ challenge: route.id, name });
    case 'round':
      return startPuzzle({ room: route.room, round: route.round });
    case 'daily':
      if (route.game) return profile.backend.resume(route.game);
      return startPuzzle({ daily: route.date, mode: route.mode, list: route.list });
    case 'start':
      return startChosenGame(profile, route);
  }
}

async function startChosenGame(profile: Profile, route: GameRoute & { kind: 'start' }): Promise<GameSession> {
  const { choice, requestId, onDevice } = route;
  const client = await clientFor(profile, route);
  // If no player can be had, the game is played uncounted.
  const isCounted = !onDevice && (await ensurePlayer(profile).catch(() => undefined));

  function start(wanted: Choice): Promise<GameSession> {
    const request = { ...requestFor(wanted), requestId } as StartRequest;
    return isCounted ? asPlayer(profile, (player) => client.start({ ...request, player })) : client.start(request);
  }

  return start(choice).catch((error) => {
    const length = failureOf(error).code === 'no_word_of_length' && !choice.length && MODES[choice.mode].lastLength;
    return length ? start({ ...choice, length }) : Promise.reject(error);
  });
}
