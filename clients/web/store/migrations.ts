// Brings what an earlier page stored up to the current format. Each step changes nothing when it is run again.
import { addressOf, placeOf } from './address';
import type { SavedGame } from './moves';
import { FIRST_SEAT, type Profile, type Schema } from './schema';
import type { CachedStorage } from './storage';

export function migrate(cache: CachedStorage, now: number): void {
  if (!cache.peek('seat')) giveFirstSeat(cache, now);
  storeMovesApart(cache);
  giveProfiles(cache);
}

/** Format 1 had one player, and kept only the IDs of their games. Its settings need no migration. */
function giveFirstSeat(cache: CachedStorage, now: number): void {
  const onBoard = cache.get<Schema['gameId']>('gameId');
  const dodges = cache.get<Schema['dodges']>('dodges');
  const addresses = new Map(onBoard ? [[onBoard, addressOf({ kind: 'game', id: onBoard })]] : []);
  for (const [request, id] of cache.get<Schema['sharedGames']>('sharedGames') ?? []) {
    addresses.set(id, addressOf(placeOf({ id, ...JSON.parse(request) })));
  }
  for (const [id, address] of addresses) {
    const splits = dodges?.gameId === id ? dodges.dodges : [];
    cache.set(`${FIRST_SEAT}.game.${id}`, { id, address, openedAt: now, wasOnBoard: id === onBoard, splits });
  }
  cache.set(`${FIRST_SEAT}.streak`, cache.get('streak'));
  cache.set('seat', FIRST_SEAT);
}

/** Format 2 kept a game's waiting and refused moves inside it. */
function storeMovesApart(cache: CachedStorage): void {
  for (const { key, value } of cache.matching<Partial<SavedGame>>('^[^.]+\\.game\\.')) {
    const { waiting, unplayed = [], ...game } = value;
    if (!waiting) continue;
    const moves = [...unplayed.map(({ move, why }) => ({ ...move, turn: 0, why })), ...waiting];
    for (const [index, move] of moves.entries()) {
      cache.set(`${key.replace('.game.', '.move.')}.${index}`, { ...move, id: String(index) });
    }
    cache.set(key, game);
  }
}

/** Format 2 had seats with no profile. It showed a player their link whenever they handed the device over. */
function giveProfiles(cache: CachedStorage): void {
  const current = cache.peek<string>('seat');
  const owners = cache.matching('^[^.]+\\.(player$|game\\.|challenge\\.)').map(({ key }) => key.split('.')[0]);
  const seats = [...new Set([...owners, current])];
  for (const [picture, seat] of seats.entries()) {
    if (cache.peek(`${seat}.profile`)) continue;
    const isHost = cache.matching(`^${seat}\\.challenge\\.`).length > 0;
    const hasLeft = seat !== current;
    cache.set(`${seat}.profile`, { picture, isHost, hasLeft, hasLink: hasLeft } satisfies Profile);
    if (seats.length > 1) cache.set('isShared', true);
  }
}
