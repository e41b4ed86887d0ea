// This file counts each game in its player's statistics exactly once, without a transaction. A game gets a numbered
// ticket when it starts, and one conditional write both counts the game and marks the ticket as used. Each loop here is
// optimistic locking: it reads the player again whenever another write came first.

import type { Deck, StoredGame, StoredPlayer, Ticket } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports, System } from '../ports';
import { pickIndex } from '../random';
import { nextDeck } from './deck';
import { expiryOf } from './expiry';
import { find, notFound } from './find';
import { signedInPlayer } from './sign-in';
import { withDailyWon } from './streaks';

/** A game that is still unfinished after its player has started this many others is left out of their statistics. */
const TICKETS_KEPT = 2000;
const PLAYING_LISTED = 20;
const FINISHED_LISTED = 10;

export type PlayerRefusal = 'player_not_found' | 'unauthorized';

export interface FoundPlayer {
  readonly player: StoredPlayer;
  /** A signed-in player is not stored until they start their first game. */
  readonly isStored: boolean;
}

export function newPlayer(id: string, system: System): StoredPlayer {
  // The version starts at a random number, so a late write to a deleted player cannot match a new one with the same ID.
  const life = pickIndex(2 ** 40, system.random);
  const expiresAt = expiryOf('player', system);
  return { id, version: life, expiresAt, life, started: 0, uncounted: '0', games: [], modes: {}, streaks: [] };
}

/** On a backend with sign-in, the only valid player ID is `me`, and that player is always found. */
export async function findPlayer(ports: Ports, id: string): Promise<Outcome<FoundPlayer, PlayerRefusal>> {
  const me = signedInPlayer(ports);
  if (id !== 'me') {
    const found = me ? notFound('player') : await find(ports, 'player', id);
    return found.ok ? accept({ player: found.value, isStored: true }) : found;
  }
  if (!me)
    return refuse('unauthorized', 'This backend has no sign-in, so "me" is nobody. Use an ID from POST /players.');
  const stored = await ports.store.read('player', me);
  return accept({ player: stored ?? newPlayer(me, ports.system), isStored: stored !== undefined });
}

/**
 * Registers a game with its player before the game is stored. It is idempotent: a retry gets the same ticket. With
 * `deckKey`, the game draws its word from the player's deck.
 */
export async function takeTicket(
  ports: Ports,
  found: FoundPlayer,
  gameId: string,
  deckKey?: string,
): Promise<Outcome<{ ticket: Ticket; deck?: Deck }, PlayerRefusal>> {
  const { store } = ports;
  const held = found.player.games.find(([id]) => id === gameId)?.[1];
  // If the game was counted and its item has expired, the ID now belongs to a new game, which needs a new ticket.
  const isRetry = held !== undefined && (isUncounted(found.player, held) || (await store.read('game', gameId)));
  const player = isRetry
    ? found.player
    : withStart(found.player, gameId, nextDeck(found.player, deckKey, ports.system));
  if (isRetry || (await savePlayer(ports, { ...found, player }))) {
    const ticket = { player: player.id, life: player.life, number: isRetry ? held : player.started };
    return accept({ ticket, deck: player.deck });
  }
  const again = await findPlayer(ports, ports.subject ? 'me' : player.id);
  return again.ok ? takeTicket(ports, again.value, gameId, deckKey) : again;
}

/** Writes the player's next version. Returns false if another write came first. */
export function savePlayer({ store, system }: Ports, { player, isStored }: FoundPlayer): Promise<boolean> {
  const next = nextVersion(player, system);
  return isStored ? store.replace('player', next) : store.create('player', next);
}

export async function countForPlayer({ store, system }: Ports, finished: StoredGame): Promise<void> {
  const { ticket } = finished;
  if (!ticket) return;
  for (;;) {
    const player = await store.read('player', ticket.player);
    if (player?.life !== ticket.life || !isUncounted(player, ticket.number)) return;
    if (await store.replace('player', nextVersion(withFinish(player, ticket.number, finished), system))) return;
  }
}

function withStart(player: StoredPlayer, gameId: string, deck: Deck | undefined): StoredPlayer {
  const started = player.started + 1;
  const uncounted = BigInt.asUintN(TICKETS_KEPT, 2n * uncountedBits(player) + 1n).toString(16);
  return { ...player, started, uncounted, deck, games: withLatest(player, gameId, started) };
}

function withFinish(player: StoredPlayer, ticket: number, { id, game, daily, list }: StoredGame): StoredPlayer {
  const { mode } = game;
  const isWon = game.status === 'won';
  const { played = 0, won = 0 } = player.modes[mode] ?? {};
  return {
    ...player,
    uncounted: (uncountedBits(player) ^ bitOf(player, ticket)).toString(16),
    games: withLatest(player, id, ticket),
    modes: { ...player.modes, [mode]: { played: played + 1, won: won + Number(isWon) } },
    streaks: isWon && daily && list ? withDailyWon(player.streaks, { mode, list, date: daily }) : player.streaks,
  };
}

function withLatest({ games }: StoredPlayer, gameId: string, ticket: number): StoredPlayer['games'] {
  return [[gameId, ticket], ...games.filter(([id]) => id !== gameId)];
}

/** Returns the player's next version, with the list of games trimmed and the expiry extended. */
function nextVersion(player: StoredPlayer, system: System): StoredPlayer {
  const playing = player.games.filter(([, ticket]) => isUncounted(player, ticket));
  const finished = player.games.filter((game) => !playing.includes(game));
  const games = [...playing.slice(0, PLAYING_LISTED), ...finished.slice(0, FINISHED_LISTED)];
  return { ...player, games, version: player.version + 1, expiresAt: expiryOf('player', system) };
}

function isUncounted(player: StoredPlayer, ticket: number): boolean {
  return (uncountedBits(player) & bitOf(player, ticket)) !== 0n;
}

function uncountedBits(player: StoredPlayer): bigint {
  return BigInt(`0x${player.uncounted}`);
}

function bitOf(player: StoredPlayer, ticket: number): bigint {
  return 1n << BigInt(player.started - ticket);
}
