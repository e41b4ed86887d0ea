import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { createLocalClient } from '../../clients/local';
import { DIST } from '../../files/package-paths';
import { parseList } from '../../shared';
import { seededRandom } from '../../tools/harness/seeded-random';
import { deviceWith } from '../support/device';

const DAY = 86_400_000;
const en = parseList('bell\nfell\nsell\ndark');
const itemsIn = (values) => [...values.keys()].filter((key) => !key.includes('index#'));

test('a game survives a restart, and goes on when an update adds to its list', async () => {
  const before = deviceWith({ en });
  const state = await (await before.client.start({ mode: 'wicked' })).guess('e');
  const game = await deviceWith({ en: parseList('bell\ntell\nwell') }, before).client.resume(state.id);
  expect(game.state).toEqual(state);
  expect((await game.guess('b')).missed).toEqual(['b']);
});

test.each([[{ en: parseList('dark') }], [{}]])('a Wicked game whose words are gone says so', async (lists) => {
  const before = deviceWith({ en });
  const { id } = await (await before.client.start({ mode: 'wicked' })).guess('e');
  const game = await deviceWith(lists, before).client.resume(id);
  await expect(game.guess('l')).rejects.toMatchObject({ code: 'unknown_list' });
});

test('expired games are removed, and one that a move kept alive is not', async () => {
  const device = deviceWith({ en });
  const [, kept] = [await device.client.start(), await device.client.start()];
  device.clock.now += 29 * DAY;
  await kept.guess('x');
  device.clock.now += 2 * DAY;
  await deviceWith({ en }, device).client.start();
  expect(itemsIn(device.values)).toHaveLength(2);
  expect((await kept.refresh()).turn).toBe(1);
  device.clock.now += 31 * DAY;
  await expect(kept.refresh()).rejects.toMatchObject({ code: 'game_not_found' });
  expect([...device.values.values()].join('')).toMatch(/^(\{\})+$/);
});

test('two clients on one storage never both play a turn', async () => {
  const { client, storage, clock } = deviceWith({ en });
  const mine = await client.start();
  const yours = await createLocalClient({ lists: { en }, storage, now: () => clock.now }).resume(mine.state.id);
  const results = await Promise.allSettled([mine.guess('x'), yours.guess('y')]);
  expect(results.map(({ value, reason }) => value?.guesses ?? reason.code)).toEqual([['x'], 'stale_turn']);
});

test('storage that is full or failing is `unavailable`, and loses no acknowledged move', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), async (seed, isAsync) => {
      const device = deviceWith({ en });
      const { player } = await device.client.createPlayer();
      const { id } = (await device.client.start({ mode: 'wicked', maxMisses: 3, player })).state;
      const [random, full] = [seededRandom(seed), new Error('QuotaExceededError')];
      const failing =
        (call) =>
        (...values) => {
          if (random() > 0.2) return call(...values);
          if (isAsync) return Promise.reject(full);
          throw full;
        };
      const storage = Object.fromEntries(Object.entries(device.storage).map(([name, call]) => [name, failing(call)]));
      const client = createLocalClient({ lists: { en }, storage, now: () => device.clock.now });
      for (let turn = 0; turn < 3; ) {
        const answer = await client.call('guess', { id, turn, guess: 'xyz'[turn] }).catch((error) => error);
        if (answer.code) expect([answer.code, answer.cause.cause]).toEqual(['unavailable', full]);
        else expect((await device.client.resume(id)).state.turn).toBe(++turn);
      }
      expect((await device.client.getPlayer(player)).modes).toEqual({ wicked: { played: 1, won: 0, misses: {} } });
    }),
    { numRuns: 40 },
  );
});

test.each(['{"format":', 'null', '7', '{"format":2,"item":{}}'])(
  'a stored value that became %s is all that is lost',
  async (corrupt) => {
    const first = deviceWith({ en });
    const { player } = await first.client.createPlayer();
    await (await first.client.start({ daily: '2027-01-09', player })).resign();
    for (const key of [...first.values.keys()].filter((each) => !each.includes('player#'))) {
      const { client } = deviceWith({ en }, { values: new Map(first.values).set(key, corrupt) });
      for (const daily of ['2027-01-09', '2027-01-10'])
        expect((await client.start({ daily, player })).state.daily).toBe(daily);
      expect((await client.getPlayer(player)).modes.classic.played).toBe(1);
      await client.deletePlayer(player);
    }
  },
);

test('storage that is full says so', async () => {
  const { storage } = deviceWith({ en });
  const setItem = () => Promise.reject(new DOMException('No room', 'QuotaExceededError'));
  await expect(createLocalClient({ lists: { en }, storage: { ...storage, setItem } }).start()).rejects.toThrow(
    /is full/,
  );
});

test('it is under 52 KB compressed, and imports nothing', () => {
  const { code } = transformSync(readFileSync(join(DIST, 'local.mjs'), 'utf8'), { minify: true });
  expect(gzipSync(code).length).toBeLessThan(52_000);
  expect(code).not.toMatch(/\bimport\b|\brequire\(|\bprocess\.|\bBuffer\b/);
});

test.each([
  ['en', undefined, 10_000],
  ['es-animals', 'animals', 25],
])('the built-in list %s is a module of its own, whose meanings wait for the end', async (name, topic, least) => {
  const client = createLocalClient({ lists: { en: require(join(DIST, 'lists', `${name}.js`)) } });
  const [list] = await client.lists();
  expect(list.topic).toBe(topic);
  expect(Object.values(list.lengths).reduce((sum, count) => sum + count)).toBeGreaterThan(least);
  const game = await client.start();
  expect([game.state.clue, (await game.resign()).meaning]).toEqual([undefined, expect.any(String)]);
});
