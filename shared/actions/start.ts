import { onlyFields, orThrow } from '../api/refusal';
import type { START_ROUTES } from '../api/routes/start';
import type { GameAnswer, Input } from '../api/types';
import { DEFAULT_MODE, RULES } from '../games/registry';
import { startWithSecret } from '../games/start';
import type { StoredGame } from '../items';
import type { Ports } from '../ports';
import type { Actions, Done } from './action';
import { answerOf } from './answer';
import { expiryOf, timestamp } from './expiry';
import { describeList } from './lists';
import { findPlayer, takeTicket } from './player-record';
import { planStart } from './start-plan';

export const startActions: Actions<typeof START_ROUTES> = {
  startGame,

  async createChallenge({ store, system }, request) {
    const { mode = DEFAULT_MODE } = request;
    onlyFields(request, ['secret', 'clue', 'mode', 'language', ...RULES[mode].options], `in ${mode}`);
    const game = orThrow(startWithSecret({ ...request, mode }));
    const [id, key, expiresAt] = [system.newId(), system.newId(), expiryOf('challenge', system)];
    await store.create('challenge', { id, version: 0, expiresAt, game, keyDigest: system.digest(key) });
    return { value: { challenge: id, key, expiresAt: timestamp(expiresAt) }, isNew: true };
  },

  listLists: async ({ lists }) => ({ value: { lists: (await lists.catalogue()).lists.map(describeList) } }),
};

/** Starts a game. The call is idempotent when it has a `requestId`, or is a player's game of a shared puzzle. */
async function startGame(ports: Ports, input: Input<'startGame'>): Promise<Done<GameAnswer>> {
  const { store, system } = ports;
  const { player: playerId = ports.subject && 'me', requestId, ...request } = input;
  const player = playerId === undefined ? undefined : await findPlayer(ports, playerId);
  const plan = await planStart(ports, request, player);

  // A repeated start derives the same game ID, so the conditional write lets only one of them create the game.
  const requestedId =
    requestId && system.digest(JSON.stringify([requestId.toLowerCase(), ports.subject ?? playerId, request]));
  const derivedIds = plan.gameIds ?? (requestedId ? [requestedId] : []);
  const [id = system.newId()] = derivedIds;
  // A player's game is looked for first, because a second ticket would list it as in progress again.
  for (const derivedId of player ? derivedIds : []) {
    const existing = await store.read('game', derivedId);
    if (existing) return { value: await answerOf(ports, existing) };
  }

  // The ticket lets the finished game be counted exactly once in the player's statistics.
  const registered = player && (await takeTicket(ports, player, id, plan.deckKey));
  const stored: StoredGame = {
    ...(await plan.puzzleFor(registered)),
    id,
    version: 0,
    expiresAt: plan.expiresAt ?? expiryOf('game', system),
    writtenAt: system.now(),
    name: request.name,
    ticket: registered?.ticket,
  };

  // If a random ID already exists, the SDK must have retried this same write, so the game still counts as new.
  const isNew = (await store.create('game', stored)) || derivedIds.length === 0;
  if (!isNew) return { value: await answerOf(ports, (await store.read('game', id)) ?? stored) };
  const milestone = { event: 'started', mode: stored.game.mode, list: stored.list };
  return { value: await answerOf(ports, stored), isNew, milestone };
}
