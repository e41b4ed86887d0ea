// Brings what an earlier page stored up to format 4. Each step removes what it has read, so it is safe to run again.
import type { Move } from '../../http';
import { addressOf, type Choice, type Failure, routeOfGame } from '../platform';
import { allProfiles, type Profile, removeProfile } from './profiles';
import type { GuessGroups, ProfileDetails, SavedGame } from './schema';
import { keysMatching, read, write } from './storage';

const FORMAT_1_KEYS = ['gameId', 'sharedGames', 'dodges', 'streak', 'settings'];

type OldMove = Move & { readonly id?: string; readonly turn: number; readonly why?: Failure };
type OldGame = SavedGame & { waiting?: OldMove[]; unplayed?: { move: OldMove; why: Failure }[] };
type OldDetails = ProfileDetails & { isHost?: boolean; hasLeft?: boolean; hasLink?: boolean };

export function migrate(): void {
  if (!read('seat') && allProfiles().length === 0 && FORMAT_1_KEYS.some(read)) gatherOnePlayer();
  if (read('seat')) addMissingProfiles();
  const choice = read<Choice>('settings');
  for (const profile of allProfiles()) {
    const gamesWithMoves = queueMoves(profile);
    const { isHost, hasLeft, hasLink, ...details }: OldDetails = profile.details;
    // Formats 2 and 3 had one choice for the whole device, and format 3 locked a host who had handed it over.
    if (choice || isHost) profile.set('profile', { choice, ...details });
    if (isHost && hasLeft && profile.get('player')) removeProfile(profile, ['moves', ...gamesWithMoves]);
  }
  for (const key of [...FORMAT_1_KEYS, 'seat']) write(key, undefined);
}

/** Format 1 had one player, and kept only the IDs of their games. */
function gatherOnePlayer(): void {
  const onBoard = read<string>('gameId');
  const dodges = read<{ gameId: string; dodges: GuessGroups[] }>('dodges');
  const addresses = new Map(onBoard ? [[onBoard, addressOf({ kind: 'game', id: onBoard })]] : []);
  for (const [request, id] of read<[string, string][]>('sharedGames') ?? []) {
    addresses.set(id, addressOf(routeOfGame({ id, ...JSON.parse(request) })));
  }
  for (const [id, address] of addresses) {
    const wasOnBoard = id === onBoard;
    const splits = dodges?.gameId === id ? dodges.dodges : [];
    write(`first.game.${id}`, { id, address, openedAt: Date.now() - (wasOnBoard ? 0 : 1), wasOnBoard, splits });
  }
  write('first.streak', read('streak'));
  write('seat', 'first');
}

/** Format 2 stored no details. It showed a player their link whenever they handed the device over. */
function addMissingProfiles(): void {
  const current = read<string>('seat') as string;
  const owners = keysMatching('(?!kept-)[^.]+\\.(player$|game\\.|challenge\\.)').map((key) => key.split('.')[0]);
  const ids = [...new Set([...owners, current])].sort(
    (one, other) => Number(other === 'first') - Number(one === 'first'),
  );
  for (const [picture, id] of ids.entries()) {
    if (read(`${id}.profile`)) continue;
    const isHost = keysMatching(`${id}\\.challenge\\.`).length > 0;
    write(`${id}.profile`, { picture, isHost, hasLeft: id !== current } satisfies OldDetails);
    if (ids.length > 1) write('isShared', true);
  }
}

/**
 * Format 2 kept a game's moves inside it, and format 3 gave each move a key. They now go into the client's queue, in the
 * form of `clients/http/outbox.ts`. Returns the keys of the games that had any.
 */
function queueMoves(profile: Profile): `game.${string}`[] {
  return profile.all('game').flatMap(({ waiting = [], unplayed = [], ...saved }: OldGame) => {
    const keys = keysMatching(`${profile.id}\\.move\\.${saved.id}\\.`).sort();
    const stored = keys.flatMap((key) => read<OldMove>(key) ?? []).sort((one, other) => one.turn - other.turn);
    const refused = [...unplayed.map(({ move, why }) => ({ ...move, why })), ...stored.filter(({ why }) => why)];
    const moves = [...refused, ...waiting, ...stored.filter(({ why }) => !why)];
    if (moves.length === 0) return [];

    const queue = (profile.get('moves') ?? []) as { id: number }[];
    const firstId = (queue.at(-1)?.id ?? 0) + 1;
    const firstWaiting = moves.find(({ why }) => !why);
    const entries = moves.map(({ id: _, turn, why, ...move }, index) => ({
      id: firstId + index,
      game: saved.id,
      move,
      ...(why ? { stage: 'refused', turn, error: why } : { stage: 'waiting', turn: firstWaiting?.turn }),
      after: !why && moves[index] !== firstWaiting ? firstId + index - 1 : undefined,
    }));
    profile.set('moves', [...queue, ...entries]);
    profile.set(`game.${saved.id}`, saved);
    for (const key of keys) write(key, undefined);
    return `game.${saved.id}` as const;
  });
}
