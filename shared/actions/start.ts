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

/** The fields that say what is to be played. */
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

async function startGame(ports: Ports, input: Input<'startGame'>): Promise<ActionOutcome<GameAnswer>> {
  const { store, system } = ports;
  const { player = ports.subject && 'me', requestId, ...request } = input;
  const puzzle = await puzzleFor(ports, request);
  if (!puzzle.ok) return puzzle;
  const { game, list, bucket, daily, challenge, challengeExpiresAt = 0 } = puzzle.value;

  // Starts that must give one game work out one ID, and then only one of them can store it.
  let id = requestId && system.digest(JSON.stringify([requestId.toLowerCase(), ports.subject ?? player, request]));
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

  const ticket = player === undefined ? accept(undefined) : await takeTicket(ports, player, id);
  if (!ticket.ok) return ticket;
  // A player's one game of a challenge must last as long as the challenge, or a second start would make another.
  const expiresAt = Math.max(expiryOf('game', system), ticket.value ? challengeExpiresAt : 0);
  const { name } = request;
  const stored = { id, version: 0, expiresAt, game, list, bucket, daily, challenge, name, ticket: ticket.value };

  // A random ID is taken only when the SDK has retried this very write.
  const isNew = (await store.create('game', stored)) || isRandomId;
  if (!isNew) return accept(await answerOf(ports, (await store.read('game', id)) ?? stored));
  const milestone = { event: 'started', mode: game.mode, list };
  return { ok: true, value: await answerOf(ports, stored), isNew, milestone };
}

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

/** A player's one game of a puzzle. A player's ID is secret, but a subject is not, so the deployment's secret joins it. */
async function puzzleGameId(ports: Ports, player: string, { game, list, daily, challenge }: Puzzle): Promise<string> {
  const owner = ports.subject ? [ports.subject, await deploymentSecret(ports)] : player;
  return ports.system.digest(JSON.stringify([owner, game.mode, list, daily, challenge]));
}

async function deploymentSecret({ store, system }: Ports): Promise<string> {
  for (;;) {
    const secret = await store.read('secret', 'ids');
    if (secret) return secret.value;
    await store.create('secret', { id: 'ids', version: 0, expiresAt: NEVER_EXPIRES, value: system.newId() });
  }
}
