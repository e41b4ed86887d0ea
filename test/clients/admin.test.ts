// The owner's commands, through the built bin and the stock SDK.
import { spawn } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { CreateTableCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import dynalite from 'dynalite';
import { listen } from '../../dev-server/listen';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { dateAt } from '../../shared/games/daily';
import { DAILY_MODES } from '../../shared/games/registry';
import { madeUpWords } from '../../tools/harness/made-up-words';
import { BIN } from '../../tools/harness/serve-process';
import { storeGames } from '../../tools/harness/stored-games';
import format2 from '../fixtures/format-2/table.json';
import { startBackend } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { fileWith, folderWith } from '../support/folders';
import { functionsWith } from '../support/functions';

const DAY_MS = 86_400_000;
/** These games make a scan three pages long. */
const FILLER = 1020;
const daysAgo = (days) => dateAt(Date.now() - days * DAY_MS);
const today = daysAgo(0);
const home = folderWith();
const words = folderWith({
  // Small lists in place of the built-in ones let `serve` start sooner.
  'en.txt': 'ash',
  'en-large.txt': 'ash',
  'pets.txt': 'cat\ncow\nhen\ndog\nhamster',
  'set.csv': `Word,Date\nwombat,${today}\nkoala,`,
});

/** Nothing else is inherited, so the SDK can find no real account, and no address but this one. */
const environmentAt = (url) => ({
  HOME: home,
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'test',
  AWS_SECRET_ACCESS_KEY: 'test',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_ENDPOINT_URL: url,
  AWS_ENDPOINT_URL_DYNAMODB: url,
});
const atTable = (url, args, more = {}) =>
  run(['admin', ...args, '--table', LOCAL_TABLE], '', { env: { ...environmentAt(url), ...more } });
const itemsIn = ({ stdout }) => stdout.match(/.+/g).map((line) => JSON.parse(line));
const serveOn = (data) => startBackend({ words, data, options: ['--languages', ''] });

async function withDynamoDb(data, work) {
  const { url, stop } = await startLocalDynamoDb(join(data, 'dynamodb'));
  return work(url).finally(stop);
}

async function withBackend(data, work) {
  const backend = await serveOn(data);
  return work(backend).finally(backend.stop);
}

/** Ann hosts a league, and both players are in it, in Bob's quiz and in a challenge. */
async function playAsClass(api) {
  const made = async (path, body) => (await api.post(path, body)).body;
  const [{ player: ann }, { player: bob }] = [await made('/players', {}), await made('/players', {})];
  const { room: league } = await made('/rooms', { player: ann, title: "Annika's league", list: 'pets' });
  const { room: quiz } = await made('/rooms', { player: bob, title: 'Week 3', words: [{ secret: 'otter' }] });
  const { challenge, key } = await made('/challenges', { secret: 'badger', clue: 'It digs' });
  for (const [player, name] of [
    [ann, 'Annika'],
    [bob, 'Bobby'],
  ]) {
    for (const room of [league, quiz]) await made(`/rooms/${room}/members`, { player, name });
    await api.play(await api.start({ room: quiz, round: 1, player }), ['otter']);
    await api.resign(await api.start({ challenge, player, name: `${name} B` }));
    await api.start({ daily: today, list: 'pets', player });
  }
  return { ann, bob, league, quiz, challenge, key };
}

/** The folder `data` holds the class's items and the filler. The folder `classAlone` is quicker to scan. */
const played = { data: folderWith(), classAlone: folderWith() };
/** Nothing listens at this address. */
let nowhere;

beforeAll(async () => {
  const closed = await listen(createServer());
  await closed.stop();
  nowhere = closed.url;
  await withBackend(played.data, async (api) => {
    Object.assign(played, await playAsClass(api));
    await api.start({ daily: today, list: 'set' });
  });
  cpSync(played.data, played.classAlone, { recursive: true });
  await withDynamoDb(played.data, (url) => storeGames(environmentAt(url), FILLER, Date.now() - 2 * DAY_MS));
});

const inFolder = (data, args) => run(['admin', ...args, '--data', data], '', { env: environmentAt(nowhere) });

function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

describe.each(['--table', '--data'])('with %s', (way) => {
  let data;
  let table;
  async function admin(...args) {
    if (way === '--data') return inFolder(data, args);
    table ??= await startLocalDynamoDb(join(data, 'dynamodb'));
    return atTable(table.url, args);
  }
  async function closeTable() {
    await table?.stop();
    table = undefined;
  }
  const served = (work) => closeTable().then(() => withBackend(data, work));
  const done = { status: 0, stderr: '', stdout: expect.stringMatching(/^This removes .*\.\nDone\.\n$/) };
  afterEach(closeTable);

  test('stats counts each day, the wins and the words lost', async () => {
    data = copyOf(played.data);
    const { days, modes, mostLost } = JSON.parse((await admin('stats', '--days', '3', '--json')).stdout);
    expect(days).toEqual([
      { date: daysAgo(2), players: FILLER / 10, games: FILLER },
      { date: daysAgo(1), players: 0, games: 0 },
      { date: today, players: 2, games: 7 },
    ]);
    expect(modes.classic).toEqual({ played: FILLER + 4, won: FILLER + 2 });
    expect(mostLost).toEqual([{ word: 'badger', lost: 2 }]);
    expect((await admin('stats', '--days', '1')).stdout).toMatch(
      /\n[\d-]{10} +2 +7\n\n.*\nclassic +4 +2\n[\s\S]*2 +badger\n$/,
    );
  });

  test("export has every page, and with --player only that player's items", async () => {
    data = copyOf(played.data);
    const all = itemsIn(await admin('export'));
    expect(new Set(all.map(({ pk }) => pk)).size).toBe(all.length);
    expect(all.filter(({ pk }) => pk.startsWith('game#'))).toHaveLength(FILLER + 7);
    expect(all.find(({ pk }) => pk.endsWith('#names#0')).members).toHaveLength(2);
    const hers = await admin('export', '--player', `https://example.com/#player=${played.ann}`);
    const kinds = itemsIn(hers).map(({ pk }) => pk.split('#')[0]);
    expect(kinds.sort()).toEqual(['game', 'game', 'game', 'member', 'member', 'player']);
    expect(hers.stdout).not.toContain(played.bob);
  });

  test.each(['who is there', 'who has deleted herself'])('erase leaves no trace of a player %s', async (state) => {
    // One of the two is enough to show that erase reads every page.
    data = copyOf(state === 'who is there' ? played.data : played.classAlone);
    const { ann, bob, quiz, challenge, key } = played;
    const before = await served(async (api) => {
      if (state === 'who has deleted herself') await api.call('DELETE', `/players/${ann}`);
      return (await api.get(`/players/${bob}`)).body;
    });
    const erased = await admin('erase', ann, '--yes');
    expect(erased).toEqual(done);
    expect(erased.stdout).toMatch(/games: 3;.*"Annika B"/);
    const { stdout } = await admin('export');
    expect(stdout).not.toContain(ann);
    expect(stdout).not.toContain('Annika');
    await served(async (api) => {
      const rooms = before.rooms.map((room) => (room.room === quiz ? room : { ...room, title: undefined }));
      expect((await api.get(`/players/${bob}`)).body).toEqual({ ...before, rooms });
      const results = (await api.get(`/challenges/${challenge}/results?key=${key}`)).body;
      expect(results.played).toBe(2);
      expect(results.games.map(({ name }) => name)).toEqual([undefined, 'Bobby B']);
    });
  });

  test('delete-room and delete-challenge remove all that belongs to them, and no more', async () => {
    data = copyOf(played.classAlone);
    const { quiz, challenge } = played;
    const keys = async () => itemsIn(await admin('export')).map(({ pk }) => pk);
    const before = await keys();
    expect(await admin('delete-room', `https://example.com/?lang=de#room=${quiz}&word=1&of=1`, '--yes')).toEqual(done);
    expect(await admin('delete-challenge', challenge, '--yes')).toEqual(done);
    const after = new Set(await keys());
    const gone = before.filter((pk) => !after.has(pk));
    expect(
      gone
        .filter((pk) => !pk.includes(challenge))
        .map((pk) => pk.split('#')[0])
        .sort(),
    ).toEqual(['member', 'member', 'room', 'round']);
    expect([...after].filter((pk) => pk.includes(challenge))).toEqual([]);
  });

  test('redraw shows the daily, and the next start gets another', async () => {
    data = copyOf(played.classAlone);
    const redrawn = await admin('redraw', today, '--list', 'pets', '--yes');
    expect(redrawn).toEqual(done);
    await served(async (api) => {
      const old = await api.resign(await api.start({ daily: today, list: 'pets', player: played.ann }));
      expect(redrawn.stdout).toContain(`"${old.word}"`);
      expect((await api.resign(await api.start({ daily: today, list: 'pets' }))).word).not.toBe(old.word);
    });
  });

  test('a removal with no --yes and no terminal, or of what is not there, gets one line and changes nothing', async () => {
    data = copyOf(played.classAlone);
    const before = (await admin('export')).stdout;
    for (const [args, message] of [
      [['erase', played.ann], /Add --yes/],
      [['delete-room', played.league.toLowerCase()], /Add --yes/],
      [['delete-challenge', played.challenge], /Add --yes/],
      [['redraw', today, '--list', 'pets'], /Add --yes/],
      [['erase', '-VnknownPlayer000000000', '--yes'], /Nothing is stored about the player -Vnknown/],
      [['export', '--player', 'nobody'], /Nothing is stored/],
      [['delete-room', 'BCDF2345', '--yes'], /No room has this code/],
      [['delete-challenge', played.ann, '--yes'], /No challenge has this ID/],
      [['redraw', today, '--mode', 'wicked', '--yes'], /Nobody has started/],
      [['redraw', today, '--list', 'set', '--yes'], /Edit the list/],
    ])
      expectOneLine(await admin(...args), 1, message);
    expect((await admin('export')).stdout).toBe(before);
  });
});

describe('beside running functions', () => {
  const world = functionsWith({ 'pets.txt': 'cat\ncow\nhen\ndog', 'en.txt': madeUpWords(300).join('\n') });
  const admin = (...args) =>
    atTable((world.aws.intercept ? world.environment : world.aws.unmetered).AWS_ENDPOINT_URL_DYNAMODB, args);
  const put = (Item) => world.instance().client.send(new PutCommand({ TableName: LOCAL_TABLE, Item }));

  test.each(DAILY_MODES)('a warm function gives another %s daily a minute after redraw', async (mode) => {
    const api = world.instance();
    const puzzle = async () => {
      const game = await api.start({ daily: today, mode });
      return mode === 'wicked' ? game.pattern : (await api.resign(game)).word;
    };
    const first = await puzzle();
    expect((await admin('redraw', today, '--mode', mode, '--yes')).status).toBe(0);
    world.now = Date.now() + 60_000;
    expect((await api.get(`/dailies/${today}/results?mode=${mode}`)).body.played).toBe(0);
    expect(await puzzle()).not.toBe(first);
  });

  test('erase finishes the job when it is run again, whichever kind of write failed', async () => {
    const { ann } = await playAsClass(world.instance());
    for (const failing of [/PutItem.*room#/, /UpdateItem/, /DeleteItem.*game#/]) {
      const { ann: player } = await playAsClass(world.instance());
      world.aws.intercept = async ({ action, request }, response, pass) => {
        if (failing.test(action + request)) response.writeHead(400).end('{"__type":"AccessDeniedException"}');
        else (await pass())();
      };
      expectOneLine(await admin('erase', player, '--yes'), 1, /Cannot use the table games: .*AccessDenied/);
      world.aws.intercept = undefined;
      expect((await admin('erase', player, '--yes')).status).toBe(0);
      expect((await admin('export')).stdout).not.toContain(player);
    }
    await admin('erase', ann, '--yes');
    expect((await admin('export')).stdout).not.toContain('Annika');
  });

  test('erase keeps a row that is added while it blanks another', async () => {
    const api = world.instance();
    const { ann, challenge, key } = await playAsClass(api);
    world.aws.intercept = async ({ request }, _, pass) => {
      if (request.includes('SET members')) {
        world.aws.intercept = undefined;
        await api.resign(await api.start({ challenge, name: 'Late' }));
      }
      (await pass())();
    };
    await admin('erase', ann, '--yes');
    const { games } = (await api.get(`/challenges/${challenge}/results?key=${key}`)).body;
    expect(games.map(({ name }) => name)).toEqual([undefined, 'Bobby B', 'Late']);
    expect((await admin('export')).stdout).not.toContain(ann);
  });

  test("erase reaches an earlier release's rows, expired items and a signed-in player", async () => {
    const { client } = world.instance();
    for (const item of format2.items)
      await client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item: { ...item, expiresAt: { N: '1' } } }));
    const pupil = ['--subject', 'pupil-1', '--jwt-issuer', 'https://issuer.example'];
    expect(itemsIn(await admin('export', ...pupil))).toHaveLength(2);
    await admin('erase', format2.player, '--yes');
    await admin('erase', ...pupil, '--yes');
    const { stdout } = await admin('export');
    for (const gone of [format2.player, 'Row 3', 'subject:']) expect(stdout).not.toContain(gone);
    expect(stdout).toContain('"1C69-1Q03 1799064000000 "');
  });

  test('stats dates a game by its last write, and an older one by its end or its expiry', async () => {
    const api = world.instance();
    const then = Date.now() - 20 * DAY_MS;
    world.now = then - DAY_MS;
    const { ann, quiz, bob } = await playAsClass(api);
    const begun = await api.start({ list: 'pets', player: ann });
    await api.start({ list: 'pets' });
    world.now = then;
    await api.play(begun, 'z');
    const old = {
      format: 3,
      expiresAt: Math.floor(then / 1000) + 31 * 86_400,
      game: { mode: 'classic', status: 'playing' },
    };
    const ticket = { player: bob };
    await put({ ...old, pk: 'game#by-expiry' });
    await put({ ...old, pk: 'game#anonymous', challenge: 'c' });
    await put({ ...old, pk: 'game#by-end', challenge: 'c', ticket, finishedAt: then + 2 * DAY_MS });
    await put({ ...old, pk: 'game#undated-challenge', challenge: 'c', ticket });
    await put({ ...old, pk: 'game#undated-quiz', room: quiz, ticket });
    const { days } = JSON.parse((await admin('stats', '--days', '22', '--json')).stdout);
    expect(days.slice(0, 4)).toEqual([
      { date: daysAgo(21), players: 2, games: 5 },
      { date: daysAgo(20), players: 1, games: 1 },
      { date: daysAgo(19), players: 0, games: 2 },
      { date: daysAgo(18), players: 1, games: 1 },
    ]);
  });

  test("players' text stays text", async () => {
    const word = 'a\u001b[2J\u009b\u202e\n';
    const game = { mode: 'classic', status: 'lost', word };
    const common = { format: 3, expiresAt: 9e9, game };
    await put({ ...common, pk: 'game#text', writtenAt: Date.now(), name: word, ticket: { player: 'text' } });
    await put({ ...common, pk: `challenge#${'t'.repeat(22)}` });
    for (const args of [['stats'], ['stats', '--json'], ['erase', 'text'], ['delete-challenge', 't'.repeat(22)]])
      expect((await admin(...args)).stdout).toContain('a\\u001b[2J\\u009b\\u202e\\');
    const exported = await admin('export', '--player', 'text');
    expect(exported.stdout).toMatch(/^[ -~]+\n$/);
    expect(itemsIn(exported)[0].name).toBe(word);
  });

  test('a full room is deleted with no warning', async () => {
    const api = world.instance();
    const { player } = (await api.post('/players', {})).body;
    const { room } = (await api.post('/rooms', { player, words: Array(30).fill({ secret: 'otter' }) })).body;
    expect(await admin('delete-room', room, '--yes')).toMatchObject({ status: 0, stderr: '' });
  });
});

// The `script` command gives the program a terminal.
(process.platform === 'linux' ? test : test.skip).each([
  ['y\n', /Done\./],
  ['\n', /Nothing was changed/],
  ['\u0004', /Nothing was changed/],
])('a terminal shows the progress, and is asked: %j', async (answer, ending) => {
  const data = copyOf(played.data);
  const env = { ...environmentAt(nowhere), PATH: process.env.PATH, NODE: process.execPath, BIN, DATA: data };
  const child = spawn('script', ['-qec', '"$NODE" "$BIN" admin erase player-7 --data "$DATA"', '/dev/null'], { env });
  child.stdout.on('data', (chunk) => String(chunk).includes('[y/N]') && child.stdin.write(answer));
  const output = await new Promise((resolve) => {
    let all = '';
    child.stdout.on('data', (chunk) => (all += chunk)).on('end', () => resolve(all));
  });
  expect(output).toMatch(/Read 1000 items[\s\S]*games: 10;/);
  expect(output).toMatch(ending);
  expect((await inFolder(data, ['export', '--player', 'player-7'])).status).toBe(answer === 'y\n' ? 1 : 0);
});

describe('one clear line', () => {
  const noKeys = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined };

  test('for missing credentials, no region and no connection', async () => {
    expectOneLine(await atTable(nowhere, ['stats'], noKeys), 1, /Could not load credentials/);
    expectOneLine(await atTable(nowhere, ['stats'], { AWS_REGION: undefined }), 1, /Region is missing/);
    expectOneLine(await atTable(nowhere, ['stats']), 1, /Cannot use the table games: connection refused/);
  });

  test("for a table that is missing or another program's, found through a profile", async () => {
    const { url, stop } = await listen(dynalite({ createTableMs: 0 }));
    const client = connectToDynamoDb({ ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: url });
    const AWS_CONFIG_FILE = fileWith('[profile mine]\nregion=eu-west-2\naws_access_key_id=a\naws_secret_access_key=b');
    const profile = { ...noKeys, AWS_REGION: undefined, AWS_PROFILE: 'mine', AWS_CONFIG_FILE };
    try {
      expectOneLine(await atTable(url, ['stats'], profile), 1, /games: there is none of that name in eu-west-2/);
      const key = { AttributeName: 'pk', KeyType: 'HASH', AttributeType: 'S' };
      const keys = { KeySchema: [key], AttributeDefinitions: [key] };
      await client.send(new CreateTableCommand({ TableName: LOCAL_TABLE, BillingMode: 'PAY_PER_REQUEST', ...keys }));
      await client.send(new PutCommand({ TableName: LOCAL_TABLE, Item: { pk: 'player#theirs' } }));
      expectOneLine(await atTable(url, ['erase', 'theirs', '--yes'], profile), 1, /not one of wickedwords'/);
    } finally {
      client.destroy();
      await stop();
    }
  });

  test('for a folder that serve has open, or has never had', async () => {
    const [data, empty] = [folderWith(), folderWith()];
    await withBackend(data, async () => expectOneLine(await inFolder(data, ['stats']), 1, /another backend/));
    expectOneLine(await inFolder(empty, ['stats']), 1, /not a folder in which serve has kept games/);
    expect(readdirSync(empty)).toEqual([]);
  });

  test.each([
    [['stats'], /either --table NAME or --data DIR/],
    [['stats', '--table', 'a', '--data', 'b'], /either --table NAME or --data DIR/],
    [['stats', '--data', 'b', '--days', '31'], /1 to 30/],
    [['export', '--data', 'b', '--player', ' '], /empty/],
    [['erase', '--data', 'b'], /ID or --subject/],
    [['erase', 'id', '--data', 'b', '--yse'], /too many arguments/],
    [['redraw', '2027-1-4', '--data', 'b'], /YYYY-MM-DD/],
    [['redraw', today, '--data', 'b', '--mode', 'nemesis'], /classic/],
  ])('for %j', async (args, message) =>
    expectOneLine(await run(['admin', ...args], '', { env: environmentAt(nowhere) }), 2, message),
  );
});
