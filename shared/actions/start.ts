import { onlyFields } from '../api/input';
import type { ProblemCode } from '../api/problems';
import type { START_ROUTES } from '../api/routes/start';
import type { GameAnswer, Input } from '../api/types';
import { DAILY_MODES, DEFAULT_MODE, RULES } from '../games/registry';
import { planDraw, startWithSecret } from '../games/start';
import type { Puzzle } from '../items';
import { accept, type Outcome, refuse } from '../outcome';
import type { Ports } from '../ports';
import { DEFAULT_LIST } from '../words/catalogue';
import type { ActionOutcome, Actions } from './action';
import { answerOf } from './answer';
import { dailyPuzzle } from './daily';
import { expiryOf, timestamp } from './expiry';
import { findChallenge } from './find';
import { describeList, findList } from './lists';
import { findPlayer, takeTicket } from './player-record';

const NEVER_EXPIRES = Date.parse('9999-12-31') / 1000;

/** These fields of the input say which puzzle to play. */
type StartRequest = Omit<Input<'startGame'>, 'player' | 'requestId'>;

export const startActions: Actions<typeof START_ROUTES> = {
  startGame,

  async createChallenge({ store, system }, request) {
    const { mode = DEFAULT_MODE } = request;
    const fieldCheck = onlyFields(
      request,
      ['secret', 'clue', 'mode', 'language', ...RULES[mode].options],
      `in ${mode}`,
    );
    const game = fieldCheck.ok ? startWithSecret({ ...request, mode }) : fieldCheck;
    if (!game.ok) return game;
    const [id, key, expiresAt] = [system.newId(), system.newId(), expiryOf('challenge', system)];
    await store.create('challenge', { id, version: 0, expiresAt, game: game.value, keyDigest: system.digest(key) });
    return { ok: true, value: { challenge: id, key, expiresAt: timestamp(expiresAt) }, isNew: true };
  },

  listLists: async ({ lists }) => accept({ lists: (await lists.catalogue()).lists.map(describeList) }),
};

/** Starts a game. The call is idempotent when it has a `requestId`, or a player and a daily or challenge. */
async function startGame(ports: Ports, input: Input<'startGame'>): Promise<ActionOutcome<GameAnswer>> {
  const { store, system } = ports;
  const { player = ports.subject && 'me', requestId, ...request } = input;
  const puzzle = await puzzleFor(ports, request);
  if (!puzzle.ok) return puzzle;
  const { game, list, bucket, daily, challenge, challengeExpiresAt = 0 } = puzzle.value;

  // A repeated start derives the same game ID, so the conditional write lets only one of them create the game.
  let id = requestId && system.digest(JSON.stringify([requestId.toLowerCase(), ports.subject ?? player, request]));
  // A player gets only one game of each daily or challenge, so a second start returns the first game.
  if (player !== undefined && (daily || challenge)) {
    id = await puzzleGameId(ports, player, puzzle.value);
    const existing = await store.read('game', id);
    if (existing) {
      const found = await findPlayer(ports, player);
      return found.ok ? accept(await answerOf(ports, existing)) : found;
    }
  }
  const isRandomId = id === undefined;
  id ??= system.newId();

  // The ticket lets the finished game be counted exactly once in the player's statistics.
  const ticket = player === undefined ? accept(undefined) : await takeTicket(ports, player, id);
  if (!ticket.ok) return ticket;
  // A player's game of a challenge must last as long as the challenge, or the player could start it a second time.
  const expiresAt = Math.max(expiryOf('game', system), ticket.value ? challengeExpiresAt : 0);
  const { name } = request;
  const stored = { id, version: 0, expiresAt, game, list, bucket, daily, challenge, name, ticket: ticket.value };

  // If a random ID already exists, the SDK must have retried this same write, so the game still counts as new.
  const isNew = (await store.create('game', stored)) || isRandomId;
  if (!isNew) return accept(await answerOf(ports, (await store.read('game', id)) ?? stored));
  const milestone = { event: 'started', mode: game.mode, list };
  return { ok: true, value: await answerOf(ports, stored), isNew, milestone };
}

/** Returns the puzzle that the request asks for: a challenge, a daily, or a random draw from a word list. */
async function puzzleFor(
  ports: Ports,
  request: StartRequest,
): Promise<Outcome<Puzzle & { challengeExpiresAt?: number }, ProblemCode>> {
  const { mode = DEFAULT_MODE, list = DEFAULT_LIST, challenge, daily } = request;
  if (challenge !== undefined) {
    const fieldCheck = onlyFields(request, ['challenge', 'name'], 'with "challenge"');
    const found = fieldCheck.ok ? await findChallenge(ports, challenge) : fieldCheck;
    return found.ok ? accept({ game: found.value.game, challenge, challengeExpiresAt: found.value.expiresAt }) : found;
  }
  if (request.name !== undefined) return refuse('invalid_request', 'Remove "name": it goes only with "challenge".');
  if (daily !== undefined) {
    const dailyMode = DAILY_MODES.find((each) => each === mode);
    if (!dailyMode) return refuse('invalid_request', `With "daily", "mode" must be ${DAILY_MODES.join(' or ')}.`);
    const fieldCheck = onlyFields(request, ['daily', 'mode', 'list'], 'with "daily"');
    return fieldCheck.ok ? dailyPuzzle(ports, { date: daily, mode: dailyMode, list }) : fieldCheck;
  }
  const fieldCheck = onlyFields(request, ['mode', 'list', ...RULES[mode].options], `in ${mode}`);
  const listed = fieldCheck.ok ? await findList(ports, list) : fieldCheck;
  const draw = listed.ok ? planDraw(listed.value, { ...request, mode }, ports.system.random) : listed;
  if (!draw.ok) return draw;
  const game = draw.value.start(await ports.lists.bucket(draw.value.bucketId));
  return game.ok ? accept({ game: game.value, list, bucket: draw.value.bucketId }) : game;
}

/**
 * Derives the ID of a player's only game of a puzzle. Nobody else may be able to derive it. A player's ID is secret but
 * a signed-in subject is not, so a subject is salted with the deployment's secret.
 */
async function puzzleGameId(ports: Ports, player: string, { game, list, daily, challenge }: Puzzle): Promise<string> {
  const owner = ports.subject ? [ports.subject, await deploymentSecret(ports)] : player;
  return ports.system.digest(JSON.stringify([owner, game.mode, list, daily, challenge]));
}

/** The first request creates the secret. The write is conditional, so racing requests all read the same value. */
async function deploymentSecret({ store, system }: Ports): Promise<string> {
  for (;;) {
    const secret = await store.read('secret', 'ids');
    if (secret) return secret.value;
    await store.create('secret', { id: 'ids', version: 0, expiresAt: NEVER_EXPIRES, value: system.newId() });
  }
}
