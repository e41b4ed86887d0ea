// Each game is counted in its player's statistics exactly once, without a transaction. A game gets a numbered
// ticket when it starts, and one conditional write both counts the game and marks the ticket as used. Each loop here is
// optimistic locking: it reads the player again whenever another write came first.

import { RefusalError } from '../api/refusal';
import { resultOf } from '../games/engine';
import type { Game } from '../games/types';
import type { Deck, ModeRecord, StoredGame, StoredPlayer, Ticket } from '../items';
import type { Ports, System } from '../ports';
import { pickIndex } from '../random';
import { nextDeck } from './deck';
import { expiryOf } from './expiry';
import { lookUp, notFound } from './find';
import { bytesOf } from './item-size';
import { countForPuzzle } from './results';
import { signedInPlayer } from './sign-in';
import { withDaily } from './streaks';

/** A game that is still unfinished after its player has started this many others is left out of their statistics. */
const TICKETS_KEPT = 2000;
const PLAYING_LISTED = 20;
/** More unfinished games are remembered than are listed, so that older ones come back when newer ones end. */
const PLAYING_REMEMBERED = 50;
const FINISHED_LISTED = 10;
/** The limit leaves room for the item's key and format within 4 KB. */
const MAX_PLAYER_BYTES = 4000;

export function newPlayer(id: string, system: System): StoredPlayer {
  // The version starts at a random number, so a late write to a deleted player cannot match a new one with the same ID.
  const life = pickIndex(2 ** 40, system.random);
  const expiresAt = expiryOf('player', system);
  return { id, version: life, expiresAt, life, started: 0, uncounted: '0', games: [], modes: {}, streaks: [] };
}

/** Behind a sign-in, the only valid ID is `me`, which is also the default. That player is always found. */
export async function findPlayer(ports: Ports, id = ports.subject && 'me'): Promise<StoredPlayer> {
  if (id === undefined) throw new RefusalError('invalid_request', 'Add "player", with an ID from POST /players.');
  const me = signedInPlayer(ports);
  if (id === 'me') {
    if (me) return (await ports.store.read('player', me)) ?? newPlayer(me, ports.system);
    const detail = 'This backend has no sign-in, so "me" is nobody. Use an ID from POST /players.';
    throw new RefusalError('unauthorized', detail);
  }
  const player = !me && (await lookUp(ports, 'player', id));
  if (!player) throw notFound('player');
  return player;
}

/** Reads a player again, after another write has come first. */
export function findAgain(ports: Ports, { id }: StoredPlayer): Promise<StoredPlayer> {
  return findPlayer(ports, ports.subject ? 'me' : id);
}

/** Writes the player's next version. Returns false if another write came first. */
export function savePlayer({ store, system, subject }: Ports, player: StoredPlayer): Promise<boolean> {
  const next = nextVersion(player, system);
  // A signed-in player is not stored until their first change.
  return subject && player.version === player.life ? store.create('player', next) : store.replace('player', next);
}

/**
 * Registers a game with its player before the game is stored. It is idempotent: a retry gets the same ticket. With
 * `deckKey`, the game draws its word from the player's deck.
 */
export async function takeTicket(
  ports: Ports,
  found: StoredPlayer,
  gameId: string,
  deckKey?: string,
): Promise<{ ticket: Ticket; deck?: Deck }> {
  const held = found.games.find(([id]) => id === gameId)?.[1];
  // If the game was counted and its item has expired, the ID now belongs to a new game, which needs a new ticket.
  const isRetry = held !== undefined && (isUncounted(found, held) || (await ports.store.read('game', gameId)));
  const player = isRetry ? found : withStart(found, gameId, nextDeck(found, deckKey, ports.system));
  if (isRetry || (await savePlayer(ports, player))) {
    const ticket = { player: player.id, life: player.life, number: isRetry ? held : player.started };
    return { ticket, deck: player.deck };
  }
  return takeTicket(ports, await findAgain(ports, found), gameId, deckKey);
}

/**
 * Adds a finished game to the puzzle's results and the player's statistics. Both writes are idempotent and finish
 * before the move is acknowledged, so a caller who retries until success is counted exactly once. The player comes
 * last, so that their item shows whether anything is left to do.
 */
export async function recordFinishedGame(ports: Ports, finished: StoredGame, { isRetry = false } = {}): Promise<void> {
  const { store, system } = ports;
  await countForPuzzle(ports, finished, isRetry);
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
  return {
    ...player,
    uncounted: (uncountedBits(player) ^ bitOf(player, ticket)).toString(16),
    games: withLatest(player, id, ticket),
    modes: { ...player.modes, [mode]: withResult(player.modes[mode] ?? { played: 0, won: 0 }, game) },
    streaks: daily && list ? withDaily(player.streaks, { mode, list, date: daily, isWon }) : player.streaks,
  };
}

function withResult({ played, won, misses }: ModeRecord, game: Game): ModeRecord {
  if (game.status !== 'won') return { played: played + 1, won, misses };
  const { measure, value } = resultOf(game);
  const counted = measure === 'misses' ? { ...misses, [value]: (misses?.[value] ?? 0) + 1 } : undefined;
  return { played: played + 1, won: won + 1, misses: counted };
}

function withLatest({ games }: StoredPlayer, gameId: string, ticket: number): StoredPlayer['games'] {
  return [[gameId, ticket], ...games.filter(([id]) => id !== gameId)];
}

/** Returns the IDs of the games to list, the newest first. */
export function listedGames(player: StoredPlayer): string[] {
  return latestGames(player, PLAYING_LISTED)
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => id);
}

/** A finished game is still to be counted if the request that finished it failed half way. */
export function awaitsCount(player: StoredPlayer, { game, ticket }: StoredGame): boolean {
  return game.status !== 'playing' && ticket?.life === player.life && isUncounted(player, ticket.number);
}

function latestGames(player: StoredPlayer, maxPlaying: number): StoredPlayer['games'][number][] {
  const playing = player.games.filter(([, ticket]) => isUncounted(player, ticket));
  const finished = player.games.filter((game) => !playing.includes(game));
  return [...playing.slice(0, maxPlaying), ...finished.slice(0, FINISHED_LISTED)];
}

/** Returns the player's next version, with the expiry extended. Unlisted games and then old streaks make way for size. */
function nextVersion(player: StoredPlayer, system: System): StoredPlayer {
  const games = latestGames(player, PLAYING_REMEMBERED);
  let next = { ...player, games, version: player.version + 1, expiresAt: expiryOf('player', system) };
  if (bytesOf(next) <= MAX_PLAYER_BYTES) return next;
  next = { ...next, games: latestGames(player, PLAYING_LISTED) };
  while (bytesOf(next) > MAX_PLAYER_BYTES && next.streaks.length > 0)
    next = { ...next, streaks: next.streaks.slice(0, -1) };
  return next;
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
