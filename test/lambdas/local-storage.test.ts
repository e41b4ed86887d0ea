// What can befall the local backend's data folder.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand } from '@aws-sdk/client-dynamodb';
import { PutCommand, ScanCommand } from '@aws-sdk/lib-dynamodb';
import dynalite from 'dynalite';
import { Level } from 'level';
import { deleteExpired } from '../../dev-server/expiry';
import { listen } from '../../dev-server/listen';
import { LOCAL_IDENTITY, startLocalDynamoDb, LOCAL_TABLE as TableName } from '../../dev-server/local-dynamodb';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { startLocalAws } from '../../tools/harness/local-aws';
import { BIN } from '../../tools/harness/serve-process';
import { NO_LANGUAGES, smallLists, startBackend } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { folderWith } from '../support/folders';

const running = [];
afterEach(() => Promise.all(running.splice(0).map((service) => service.stop())));

async function start(settings) {
  running.push(await startBackend({ ...smallLists(), ...settings }));
  return running.at(-1);
}

const clientOf = ({ url }) => connectToDynamoDb({ ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: url });
const keysIn = async (client) => (await client.send(new ScanCommand({ TableName }))).Items.map(({ pk }) => pk).sort();
const serveArguments = (data) => [
  BIN,
  'serve',
  '--port',
  '0',
  '--data',
  data,
  '--words',
  folderWith(),
  ...NO_LANGUAGES,
];

async function expectToPlay(backend) {
  expect(await backend.play(await backend.start({ mode: 'wicked', length: 8 }), 'ea')).toMatchObject({ turn: 2 });
}

describe('a first start that was killed', () => {
  test.each(['lock', 's3', 'dynamodb'])('as it made "%s" does not harm the next', async (part) => {
    const data = folderWith();
    const first = spawn(process.execPath, serveArguments(data));
    const watcher = watch(data, (_, name) => name === part && first.kill('SIGKILL'));
    expect(await once(first, 'close')).toEqual([null, 'SIGKILL']);
    watcher.close();
    await expectToPlay(await start({ data, words: folderWith() }));
  });

  test('with its table still CREATING is mended', async () => {
    const data = folderWith();
    const { url, stop } = await listen(dynalite({ path: join(data, 'dynamodb'), createTableMs: 0 }));
    const key = { AttributeName: 'pk', KeyType: 'HASH', AttributeType: 'S' };
    const table = { TableName, BillingMode: 'PAY_PER_REQUEST', KeySchema: [key], AttributeDefinitions: [key] };
    await clientOf({ url }).send(new CreateTableCommand(table));
    await stop();
    const level = new Level(join(data, 'dynamodb'), { valueEncoding: 'json' });
    const [[name, record]] = await level.iterator().all();
    await level.put(name, { ...record, TableStatus: 'CREATING' });
    await level.close();
    await expectToPlay(await start({ data }));
  });

  test('with its lists half written is mended', async () => {
    const first = await start();
    await first.stop();
    const buckets = join(first.data, 's3/buckets');
    for (const name of readdirSync(buckets)) truncateSync(join(buckets, name), 10);
    await expectToPlay(await start(first));
  });
});

test.each([1, 2])('without CURRENT after %d runs, serve stops, and its advice brings the games back', async (runs) => {
  let backend = await start();
  const game = await backend.start({});
  await backend.stop();
  // LevelDB moves its log into a table file when it is next opened.
  if (runs === 2) backend = await start(backend);
  await backend.stop();
  const folder = join(backend.data, 'dynamodb');
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);
  rmSync(join(folder, 'CURRENT'));
  const before = contents();

  expectOneLine(await run(serveArguments(backend.data).slice(1)), 1, /its file CURRENT is missing.*newest MANIFEST/);
  expect(contents()).toEqual(before);
  writeFileSync(join(folder, 'CURRENT'), `${readdirSync(folder).findLast((name) => name.startsWith('MANIFEST'))}\n`);
  expect(await (await start(backend)).read(game)).toEqual(game);
});

test("Git skips a new data folder, and still sees the owner's files in a folder that had some", async () => {
  const project = folderWith({ 'mine.txt': '' });
  const untracked = () => execFileSync('git', ['status', '--porcelain'], { cwd: project, encoding: 'utf8' });
  execFileSync('git', ['init', '--quiet'], { cwd: project });
  await start({ data: join(project, 'new/data') });
  expect(untracked()).toBe('?? mine.txt\n');
  await start({ data: project });
  expect(untracked()).toContain('?? mine.txt\n');
});

// A limit on the size of a process's files makes its writes stop part-way, as a full disk does.
(process.platform === 'linux' ? describe : describe.skip)('a full disk', () => {
  const limitFiles = ({ pid }, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

  test('gives 503s until there is room, and loses no move from before or after', async () => {
    const backend = await start();
    const newGame = () => backend.start({ mode: 'wicked', length: 9, maxMisses: 26 });
    const game = await backend.play(await newGame(), 'z');

    const folder = join(backend.data, 'dynamodb');
    const log = readdirSync(folder).find((name) => name.endsWith('.log'));
    limitFiles(backend, statSync(join(folder, log)).size + 20);
    const torn = backend.guess(game, 'q');
    while (!backend.output().includes('Cannot keep games')) await sleep(1);
    limitFiles(backend, 0);
    await torn;
    expect(await backend.post('/games', {})).toMatchObject({ status: 503, body: { code: 'unavailable' } });
    expect(backend.output()).toMatch(/Cannot keep games in .*File too large\. Calls get a 503/);

    limitFiles(backend, 'unlimited');
    while ((await backend.guess(game, 'q')).status === 503) await sleep(50);
    const later = await Promise.all(Array.from({ length: 12 }, async () => backend.play(await newGame(), 'zqxjk')));
    await backend.stop('SIGKILL');

    const restarted = await start(backend);
    expect((await restarted.read(game)).guesses).toEqual(['z', 'q']);
    for (const each of later) expect(await restarted.read(each)).toEqual({ ...each, turn: 5 });
  });

  test('at the start gets one clear line, and spares the lists of games in progress', async () => {
    const serveWithLittleRoom = (data) =>
      spawnSync('prlimit', ['--fsize=4000', process.execPath, ...serveArguments(data), '--words', words], {
        encoding: 'utf8',
        timeout: 60_000,
      });
    const { words } = smallLists({ 'long.txt': Array.from({ length: 2000 }, (_, number) => `a${number}`).join('\n') });
    const first = await start();
    const game = await first.start({ mode: 'wicked', length: 8 });
    await first.stop();
    const buckets = join(first.data, 's3/buckets');
    const sizes = readdirSync(buckets).map((name) => [name, statSync(join(buckets, name)).size]);

    expectOneLine(serveWithLittleRoom(first.data), 1, /Cannot keep games in .*: file too large/);
    for (const [name, size] of sizes) expect(statSync(join(buckets, name)).size).toBe(size);
    expect(await (await start({ ...first, words })).play(game, 'e')).toMatchObject({ turn: 1 });
  });
});

describe('expired items', () => {
  const now = Math.floor(Date.now() / 1000);
  const put = (client, pk, expiresAt) => client.send(new PutCommand({ TableName, Item: { pk, expiresAt } }));

  test('of every kind are deleted while the backend runs, and no others', async () => {
    const data = folderWith();
    async function inTable(work) {
      const dynamoDb = await startLocalDynamoDb(join(data, 'dynamodb'));
      return work(clientOf(dynamoDb)).finally(dynamoDb.stop);
    }
    await inTable(async (client) => {
      for (const kind of ['game', 'challenge', 'daily', 'player', 'other']) await put(client, `${kind}#old`, now - 1);
      await put(client, 'game#live', now + 3600);
      await put(client, 'lasting');
    });

    let keys;
    for (let waitMs = 100; keys?.length !== 2 && waitMs < 10_000; waitMs *= 4) {
      const backend = await start({ data });
      await sleep(waitMs);
      await backend.stop();
      keys = await inTable(keysIn);
    }
    expect(keys).toEqual(['game#live', 'lasting']);
  });

  test('are found on every page, but one that is written again after the scan stays', async () => {
    const aws = await startLocalAws(folderWith(), folderWith());
    running.push(aws);
    const direct = clientOf({ url: aws.unmetered.AWS_ENDPOINT_URL_DYNAMODB });
    await Promise.all(Array.from({ length: 120 }, (_, number) => put(direct, `game#${number}`, now - 1)));
    aws.intercept = async ({ action, request }, _, pass) => {
      if (action === 'dynamodb:DeleteItem' && request.includes('"game#7"')) await put(direct, 'game#7', now + 3600);
      (await pass())();
    };
    await deleteExpired(connectToDynamoDb(aws.environment));
    expect(await keysIn(direct)).toEqual(['game#7']);
  });
});
