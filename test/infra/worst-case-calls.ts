// The worst-case call to each route, found by making it. Units are counted here, in UTF-8 bytes as AWS counts them.
import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { eventFor } from '../../dev-server/event';
import { awsPorts } from '../../lambdas/adapters/aws-ports';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { createHandler } from '../../lambdas/http/handler';
import { ACTIONS } from '../../shared/actions';
import { ALL_ROUTES, API_ROUTES } from '../../shared/api/routes';
import { apiThrough } from '../support/api';
import { itemBytes } from '../support/item-size';
import { standUp } from './stand-up';

/** Time is not measured, since it would differ from run to run. A usual call takes a sixth of this. */
const MS = 100;
/** The status line and the headers that the gateway adds. */
const GATEWAY_BYTES = 400;
const LOG_EVENT_BYTES = 26;
const LETTERS = [...'𞤢𞤣𞤤𞤥𞤦𞤧𞤨𞤩𞤪𞤫𞤬𞤭𞤮𞤯𞤰𞤱𞤲𞤳𞤴𞤵𞤶𞤷𞤸𞤹𞤺𞤻𞤼𞤽'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const sizeOf = (item) => (item ? itemBytes(marshall(item, { removeUndefinedValues: true })) : 0);

/** The table, with a client that adds up the units billed. A write that fails its condition is billed too. */
function meteredTable(client, TableName) {
  const sizes = new Map();
  const unitsOf = (bytes = 0, unit) => Math.max(1, Math.ceil(bytes / unit));
  const table = {
    used: { writes: 0, reads: 0 },
    get: async (pk) => (await client.send(new GetCommand({ TableName, Key: { pk } }))).Item,
    change: async (pk, change) => table.put(change(await table.get(pk))),
    async put(...items) {
      for (const Item of items) await table.send(new PutCommand({ TableName, Item }));
    },
    async send(command) {
      const { RequestItems, ...input } = command.input;
      const { Item, Key = Item, Keys = [Key], ConsistentRead } = RequestItems?.[TableName] ?? input;
      if (/Get/.test(command.constructor.name)) {
        table.used.reads += sum(Keys.map(({ pk }) => unitsOf(sizes.get(pk), 4096))) / (ConsistentRead ? 1 : 2);
        return client.send(command);
      }
      const before = sizes.get(Key.pk) ?? 0;
      return client.send(command).finally(async () => {
        sizes.set(Key.pk, sizeOf(await table.get(Key.pk)));
        table.used.writes += unitsOf(Math.max(before, sizeOf(Item), sizes.get(Key.pk)), 1024);
      });
    },
  };
  return table;
}

/** The most that each route key was seen to use, and the same for requests that its function refuses. */
export async function measureCalls(stack) {
  const deployed = await standUp(stack);
  const { CATALOGUE_HASH, BUCKET_CACHE_BYTES } = stack.lambda('start').Environment.Variables;
  const environment = { ...deployed.aws.environment, ...deployed.aws.unmetered, CATALOGUE_HASH, BUCKET_CACHE_BYTES };
  const client = connectToDynamoDb(environment);
  const table = meteredTable(client, environment.TABLE_NAME);

  /** A cold instance, since one with nothing in memory reads the most. It has no deadline, since metering is slow. */
  async function callAction(event) {
    let log;
    const ports = awsPorts(environment, { client: table })(new AbortController().signal);
    const reply = await createHandler(
      API_ROUTES,
      ACTIONS,
      () => ports,
      (line) => {
        log = line;
      },
    )(event);
    return { reply, log };
  }

  const recordIn = (most) => async (route, event) => {
    table.used = { writes: 0, reads: 0 };
    const { reply, log } = await (route.lambda === 'site' ? deployed.call(event) : callAction(event));
    expect(reply.statusCode).toBeLessThan(500);
    const body = Buffer.byteLength(reply.body, reply.isBase64Encoded ? 'base64' : 'utf8');
    const bytes = GATEWAY_BYTES + JSON.stringify(reply.headers).length + body;
    const call = { ...table.used, bytes, logBytes: LOG_EVENT_BYTES + Buffer.byteLength(log), ms: MS };
    const seen = most[event.routeKey] ?? {};
    most[event.routeKey] = Object.fromEntries(
      Object.entries(call).map(([name, n]) => [name, Math.max(n, seen[name] ?? 0)]),
    );
    return reply;
  };
  const [worstCase, bad] = [{}, {}];
  try {
    for (const { route, event } of bareCalls()) await recordIn(bad)(route, event);
    Object.assign(worstCase, bad);
    await playDearly(apiThrough(recordIn(worstCase)), table);
  } finally {
    client.destroy();
    await deployed.stop();
  }
  return { worstCase, bad };
}

/** A call to each route with no valid input, and a preflight. For the site, that is each file uncompressed. */
function bareCalls() {
  const callOf = ({ method, path }) =>
    eventFor({
      method,
      target: path.replace(/\{.+?\}/, 'x'),
      headers: {},
      body: Buffer.from(method === 'POST' ? '{' : ''),
    });
  const unrouted = ['OPTIONS', 'PUT'].map((method) => callOf({ method, path: '/games' }));
  for (const { event } of unrouted) event.routeKey = '$default';
  return [...ALL_ROUTES.map(callOf), ...unrouted];
}

/** `table` grows items to sizes that would take thousands of calls to reach. */
async function playDearly(api, table) {
  await api.get('/lists');

  // The most groups: the first guess, on the lengths with the most patterns.
  for (const length of [13, 14]) {
    const game = await api.play(await api.start({ mode: 'wicked', list: 'en-large', length, debug: true }), ['e']);
    await api.read(game);
  }

  const { player } = (await api.post('/players', {})).body;
  await table.change(`player#${player}`, (item) => ({ ...item, padding: 'x'.repeat(3200) }));

  // The first start of a daily draws it, and writes the history of the list's dailies.
  const daily = new Date().toISOString().slice(0, 10);
  await table.put({
    pk: 'history#classic#en',
    format: 2,
    turn: 1,
    seed: 's',
    cursor: 0,
    recent: 'x'.repeat(1500),
    chosen: {},
    expiresAt: 2 ** 32,
  });
  const today = await api.start({ daily, player });
  await api.post(`/games/${today.id}/resignation`, { turn: 0 });
  await api.get(`/dailies/${daily}/results`);

  const secret = LETTERS.slice(0, 25).join('').repeat(4);
  const puzzle = { secret, clue: '😀'.repeat(200), language: 'ff-Adlm', maxMisses: 50 };
  const { challenge, key } = (await api.post('/challenges', puzzle)).body;
  const name = '😀'.repeat(40);
  const largest = await largestGame(api, await api.start({ challenge, player, name }), secret);
  await api.start({ challenge, player, name });

  // Each kind of move ends that game, as the last one for which the challenge's results have room.
  const [before, playerBefore] = await Promise.all([`game#${largest.id}`, `player#${player}`].map(table.get));
  const endings = Object.entries({ guesses: { guess: LETTERS[24] }, hints: {}, resignation: {} });
  const end = ([path, body]) => api.post(`/games/${largest.id}/${path}`, { turn: largest.turn, ...body });
  const results = nearlyFullResults(challenge, name);
  await table.put(...results);
  for (const ending of endings) {
    await table.put(before, playerBefore, results.at(-1));
    expect((await end(ending)).body.word).toBe(secret);
    await api.read(largest);
    await api.get(`/games/${largest.id}/review`);
  }
  expect((await api.get(`/challenges/${challenge}/results?key=${key}`)).body.games).toHaveLength(500);
  await api.call('DELETE', `/challenges/${challenge}?key=${key}`);
  for (const ending of endings) await end(ending);

  const games = Array.from({ length: 30 }, (_, index) => [String(index).padStart(22, 'g'), index + 1]);
  await table.put(...games.map(([id]) => ({ ...before, pk: `game#${id}` })));
  await table.change(`player#${player}`, (item) => ({ ...item, games, padding: 'x'.repeat(2500) }));
  await api.get(`/players/${player}`);
  await api.call('DELETE', `/players/${player}`);
}

/** Wrong whole words of four-byte letters for as long as they are taken, then every letter but the secret's last. */
async function largestGame(api, first, secret) {
  let game = first;
  const words = LETTERS.slice(1, 5).map((letter) => secret.replace(LETTERS[0], letter));
  for (const guess of [...words, ...LETTERS.toSpliced(24, 1)]) {
    const answer = await api.guess(game, guess);
    if (answer.status === 200) game = answer.body;
  }
  return game;
}

function nearlyFullResults(challenge, name) {
  const marks = (count, part) => Array.from({ length: count }, (_, index) => `${1e6 + 1000 * part + index}01`);
  const item = (id, members) => ({
    pk: `results#${challenge}#${id}`,
    format: 2,
    expiresAt: 2 ** 32,
    members: new Set(members),
  });
  const rows = (page) => marks(page < 24 ? 20 : 19, page).map((mark) => `${mark} ${Date.now()} ${name}`);
  return [
    ...Array.from({ length: 32 }, (_, shard) => item(shard, marks(419, shard))),
    ...Array.from({ length: 25 }, (_, page) => item(`names#${page}`, rows(page))),
  ];
}
