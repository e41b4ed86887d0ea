import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import { parseList } from '../../shared';
import { deviceWith } from '../support/device';
import { functionsWith } from '../support/functions';
import { itemBytes } from '../support/item-size';

const world = functionsWith({ 'en.txt': 'planet' });
let api;

beforeEach(() => {
  world.now = Date.parse('2027-01-10T12:00Z');
  api = world.instance();
});

describe("a daily's results", () => {
  const resultsOf = async (date, query = '') => (await api.get(`/dailies/${date}/results${query}`)).body;

  test('count won games by chances spent or by score, and nothing else', async () => {
    const daily = '2027-01-10';
    expect(await resultsOf(daily)).toEqual({ played: 0, won: 0, misses: {} });
    expect(await resultsOf(daily, '?mode=criss-cross')).toEqual({ played: 0, won: 0, scores: {} });
    await api.start({ daily });
    await api.resign(await api.start({ daily }));
    await api.play(await api.start({ daily }), ['x', 'y', 'planet']);
    const hinted = await api.post(`/games/${(await api.start({ daily })).id}/hints`, { turn: 0 });
    await api.play(hinted.body, ['x', 'planet']);
    await api.play(await api.start({ daily, mode: 'criss-cross' }), ['pl', 'ane', 'ane', 'net', 'anet', 'planet']);
    expect(await resultsOf(daily)).toEqual({ played: 3, won: 2, misses: { 2: 2 } });
    expect(await resultsOf(daily, '?mode=criss-cross&list=en')).toEqual({ played: 1, won: 1, scores: { 194: 1 } });
  });

  test('count two hundred players who finish at once, and are then read from memory for a moment', async () => {
    const crowd = world.unhurried();
    const daily = '2027-01-09';
    const games = [];
    while (games.length < 200)
      games.push(await crowd.start({ daily, player: (await api.post('/players')).body.player }));
    const statuses = await Promise.all(games.map(async (game) => (await crowd.guess(game, 'planet')).status));
    expect(statuses).toEqual(Array(200).fill(200));
    expect(await resultsOf(daily)).toEqual({ played: 200, won: 200, misses: { 0: 200 } });

    await api.resign(await api.start({ daily }));
    expect(await world.callsOf(() => resultsOf(daily))).toEqual([]);
    world.now += 5000;
    expect((await resultsOf(daily)).played).toBe(201);
  });

  test.each([
    ['/dailies/today/results', 'invalid_request'],
    ['/dailies/2027-01-10/results?mode=nemesis', 'invalid_request'],
    ['/dailies/2026-01-10/results', 'date_out_of_range'],
    ['/dailies/2027-01-10/results?lists=en', 'invalid_request'],
    [`/dailies/2027-01-10/results?list=${'x'.repeat(3000)}`, 'unknown_list'],
  ])('are refused for request %#', async (path, code) => expect((await api.get(path)).body.code).toBe(code));
});

describe('a challenge', () => {
  let challenge;
  let key;
  const resultsOf = async (query = '') => (await api.get(`/challenges/${challenge}/results${query}`)).body;
  const remove = (query) => api.call('DELETE', `/challenges/${challenge}${query}`);

  beforeEach(async () => {
    ({ challenge, key } = (await api.post('/challenges', { secret: 'otter' })).body);
  });

  test('shows names only to its setter, and never in a game or a log', async () => {
    const named = await api.play(await api.start({ challenge, name: 'Row 3 <b>' }), ['x', 'otter']);
    world.now += 1500;
    await api.resign(await api.start({ challenge }));
    expect(await resultsOf()).toEqual({ played: 2, won: 1, misses: { 1: 1 } });
    expect((await resultsOf(`?key=${key}`)).games).toEqual([
      { name: 'Row 3 <b>', status: 'won', misses: 1, finishedAt: '2027-01-10T12:00:00Z' },
      { status: 'lost', misses: 0, finishedAt: '2027-01-10T12:00:01Z' },
    ]);
    expect(named.challenge).toBe(challenge);
    expect(JSON.stringify([named, world.logs])).not.toMatch(new RegExp(`Row 3|${key}`));
  });

  test("keeps a deleted player's result without their name, even if the game ends afterwards", async () => {
    const games = [];
    for (const name of ['Stays', 'Goes', 'Goes early']) {
      const { player } = (await api.post('/players')).body;
      games.push({ player, game: await api.start({ challenge, player, name }) });
    }
    await api.call('DELETE', `/players/${games[2].player}`);
    for (const { game } of games) {
      world.now++;
      await api.resign(game);
    }
    await api.call('DELETE', `/players/${games[1].player}`);
    const results = await resultsOf(`?key=${key}`);
    expect(results.games.map(({ name }) => name)).toEqual(['Stays', undefined, undefined]);
    expect(JSON.stringify(results)).not.toContain(games[0].player);
  });

  test('lists a game once, though its row was stored without its player and the last move comes again', async () => {
    const game = await api.start({ challenge, player: (await api.post('/players')).body.player, name: 'Row 3' });
    await api.resign(game);
    const [page] = await world.itemsWith(`${challenge}#names#0`);
    const Item = { ...page, members: { SS: [page.members.SS[0].replace(/,\S+/, '')] } };
    await api.client.send(new PutItemCommand({ TableName: world.environment.TABLE_NAME, Item }));
    await api.resign(game);
    expect((await resultsOf(`?key=${key}`)).games).toMatchObject([{ name: 'Row 3' }]);
  });

  test.each(['', '?key=', '?key=wrong'])('is not deleted with "%s"', async (query) => {
    expect((await remove(query)).body.code).toBe('wrong_key');
    expect((await resultsOf(query)).code).toBe(query ? 'wrong_key' : undefined);
  });

  test.each(['', ' ', 'a'.repeat(41), 'a\nb', 'a\u001b', 'a\u202eb', '\ud800'])('refuses the name %j', async (name) => {
    expect((await api.start({ challenge, name })).detail).toMatch(/^"name" must be 1 to 40/);
  });

  test('is the only start that takes a name', async () => {
    expect((await api.start({ name: 'Row 3' })).detail).toMatch(/only with "challenge"/);
  });

  test('lists its games in order, in items under 4 KB, and all of them go when it is deleted', async () => {
    const nameOf = (number) => `${number}`.padStart(3, '0') + '😀'.repeat(37);
    for (let number = 0; number < 45; number++) {
      world.now++;
      const { player } = (await api.post('/players')).body;
      await api.resign(await api.start({ challenge, player, name: nameOf(number) }));
    }
    const { played, games } = await resultsOf(`?key=${key}`);
    expect([played, games.map(({ name }) => name)]).toEqual([45, [...Array(45).keys()].map(nameOf)]);
    expect(Math.max(...(await world.itemsWith(challenge)).map(itemBytes))).toBeLessThan(4000);

    const late = await api.start({ challenge });
    expect((await remove(`?key=${key}`)).status).toBe(204);
    expect((await api.resign(late)).status).toBe('lost');
    expect(await world.itemsWith(challenge)).toEqual([]);
    expect([(await resultsOf()).code, (await api.start({ challenge })).code]).toEqual(
      Array(2).fill('challenge_not_found'),
    );
  });

  test('that is deleted while a game is being counted leaves nothing', async () => {
    const game = await api.start({ challenge, name: 'Row 3' });
    world.aws.intercept = async ({ action }, _, pass) => {
      if (action === 'dynamodb:UpdateItem') {
        world.aws.intercept = undefined;
        await remove(`?key=${key}`);
      }
      (await pass())();
    };
    expect((await api.resign(game)).status).toBe('lost');
    expect(await world.itemsWith(challenge)).toEqual([]);
  });

  test('whose deletion fails half way is gone, and a retry finishes it', async () => {
    await api.resign(await api.start({ challenge, name: 'Row 3' }));
    world.aws.intercept = async ({ action }, response, pass) =>
      action === 'dynamodb:DeleteItem' ? response.writeHead(400).end('{"__type":"Broken"}') : (await pass())();
    expect((await remove(`?key=${key}`)).status).toBe(503);
    world.aws.intercept = undefined;
    expect((await resultsOf()).code).toBe('challenge_not_found');
    expect((await remove(`?key=${key}`)).status).toBe(204);
    expect(await world.itemsWith(challenge)).toEqual([]);
  });
});

// The same actions on the device's store, which is quick enough for so many games.
describe('at their limits', () => {
  /** Nothing expires here, so the indexes can be spared. */
  function deviceWithNoIndex() {
    const values = new Map();
    values.set = (key, value) => key.includes('index#') || Map.prototype.set.call(values, key, value);
    return deviceWith({ en: parseList('planet') }, { values });
  }

  test('a challenge lists its first 500 games, says that it is full, and counts the rest', async () => {
    const { client, clock } = deviceWith({});
    const { challenge, key } = await client.createChallenge({ secret: 'otter' });
    for (let number = 0; number < 510; number++, clock.now++) {
      if (number === 499) expect((await client.challengeResults(challenge, key)).full).toBeUndefined();
      await (await client.start({ challenge, name: `${number}` })).resign();
    }
    clock.now += 5000;
    const { played, games, full } = await client.challengeResults(challenge, key);
    expect([played, full, games.map(({ name }) => Number(name))]).toEqual([510, true, [...Array(500).keys()]]);
  });

  test("a challenge's 500th last move takes no more round trips than its first", async () => {
    const api = world.instance();
    const { challenge } = (await api.post('/challenges', { secret: 'otter' })).body;
    const roundTrips = async () => {
      const game = await api.start({ challenge, name: 'Row 3' });
      return (await world.callsOf(() => api.resign(game))).length;
    };
    const first = await roundTrips();
    // These 499 rows stand for the games between.
    for (let page = 0; page < 30; page++) {
      const rows = Array.from({ length: page < 29 ? 17 : 6 }, (_, row) => `${page}-${row} 0 Row`);
      const Item = {
        pk: { S: `results#${challenge}#names#${page}` },
        members: { SS: rows },
        expiresAt: { N: '9999999999' },
      };
      await api.client.send(new PutItemCommand({ TableName: world.environment.TABLE_NAME, Item }));
    }
    expect(await roundTrips()).toBeLessThanOrEqual(first);
    expect((await world.itemsWith(`${challenge}#names#29`))[0].members.SS).toHaveLength(7);
  });

  test('a puzzle counts 10,000 games, says when it is full, and has no set near 4 KB', async () => {
    const { client, clock, values } = deviceWithNoIndex();
    async function resultsAfter(games) {
      for (let count = 0; count < games; count++) await (await client.start({ daily: '2027-01-10' })).resign();
      clock.now += 5000;
      return client.dailyResults('2027-01-10');
    }
    expect(await resultsAfter(10_000)).toEqual({ played: 10_000, won: 0, misses: {} });
    expect(await resultsAfter(3500)).toMatchObject({ full: true });
    const sets = [...values]
      .filter(([name]) => name.includes('results#'))
      .map(([, text]) => JSON.parse(text).item.members);
    expect(Math.max(...sets.map((members) => members.join('').length))).toBeLessThan(3900);
  });

  test('a game counts for its player until 2,000 more have been started', async () => {
    const { client } = deviceWithNoIndex();
    const { player } = await client.createPlayer();
    const games = [];
    for (let count = 0; count <= 2000; count++) games.push(await client.start({ player }));
    await games[0].resign();
    await games[1].guess('planet');
    expect((await client.getPlayer(player)).modes).toEqual({ classic: { played: 1, won: 1, misses: { 0: 1 } } });
  });
});
