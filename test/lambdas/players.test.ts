import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { currentStreak, withDaily } from '../../shared/actions/streaks';
import { dateAt } from '../../shared/games/daily';
import { functionsWith } from '../support/functions';
import { itemBytes } from '../support/item-size';

const DAY = 86_400_000;
const LONG_NAMES = Array.from({ length: 14 }, (_, number) => `${'語'.repeat(60)}${number}`);
const world = functionsWith({
  'en.txt': 'planet',
  ...Object.fromEntries(LONG_NAMES.map((name) => [`${name}.txt`, 'planet'])),
});
let api;
let player;

const read = async (query = '') => (await api.get(`/players/${player}${query}`)).body;
const win = async (request) => api.play(await api.start({ ...request, player }), ['planet']);
const twenty = (start) => Promise.all(Array.from({ length: 20 }, () => start(world.unhurried())));
const writesOf = async (act) => (await world.callsOf(act)).filter(({ action }) => /Put|Update|Delete/.test(action));

beforeEach(async () => {
  world.now = Date.parse('2027-01-10T12:00Z');
  api = world.instance();
  player = (await api.post('/players')).body.player;
});

test('a player has statistics by mode, and games newest first that never hold the ID', async () => {
  expect(await read()).toEqual({
    modes: {},
    streaks: [],
    dailies: [],
    games: [],
    rooms: [],
    expiresAt: '2028-01-10T12:00:00Z',
  });
  const won = await win({});
  const lost = await api.resign(await api.start({ player }));
  const playing = await api.start({ player, mode: 'wicked' });
  expect(await read()).toMatchObject({
    modes: { classic: { played: 2, won: 1 } },
    games: [
      { id: playing.id, mode: 'wicked', list: 'en', status: 'playing' },
      { id: lost.id, status: 'lost' },
      { id: won.id, status: 'won' },
    ],
  });
  expect(JSON.stringify([won, lost, playing, world.logs])).not.toContain(player);
});

test('a player lasts a year from the last game, and does not list a game that has expired', async () => {
  world.now += 300 * DAY;
  await api.start({ player });
  world.now += 364 * DAY;
  expect((await read()).games).toEqual([]);
  world.now += DAY;
  expect((await read()).code).toBe('player_not_found');
});

test('a deleted player stays deleted when a game ends, and cannot start one', async () => {
  const game = await api.start({ player });
  expect((await api.call('DELETE', `/players/${player}`)).status).toBe(204);
  expect((await api.play(game, ['planet'])).status).toBe('won');
  expect(await world.itemsWith(player)).toEqual([]);
  expect([(await read()).code, (await api.start({ player })).code]).toEqual(['player_not_found', 'player_not_found']);
});

test.each([
  ['GET', '/players/me', 'unauthorized'],
  ['GET', '/players/short', 'player_not_found'],
  ['DELETE', `/players/${'A'.repeat(22)}`, 'player_not_found'],
  ['GET', '/players/x?date=2027-02-30', 'invalid_request'],
  ['GET', '/players/x?day=2027-02-03', 'invalid_request'],
])('%s %s is %s', async (method, path, code) => expect((await api.call(method, path)).body.code).toBe(code));

test.each([
  ['0000-01-01', 400],
  ['0001-01-01', 200],
  ['9999-12-31', 200],
])('a history and a league up to %s give a %i', async (date, status) => {
  const { room } = (await api.post('/rooms', { player })).body;
  await api.post(`/rooms/${room}/members`, { player, name: 'Row 3' });
  expect((await api.get(`/players/${player}/dailies?date=${date}`)).status).toBe(status);
  expect((await api.get(`/rooms/${room}?player=${player}&date=${date}`)).status).toBe(status);
});

describe('starts that must give one game', () => {
  test.each([
    ["a player's daily", () => ({ daily: '2027-01-10', player })],
    ['one requestId', () => ({ mode: 'wicked', requestId: '7c9e6679-7425-40de-944b-e07fc1f90ae7' })],
    ["a player's requestId", () => ({ player, requestId: '7c9e6679-7425-40de-944b-e07fc1f90ae7' })],
  ])('twenty at once of %s do', async (_, request) => {
    const answers = await twenty((other) => other.post('/games', request()));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(19).fill(200), 201]);
    const over = await api.play(answers[0].body, ['planet']);
    expect(await api.post('/games', request())).toMatchObject({ status: 200, body: over });
    expect((await read()).games).toHaveLength(request().player ? 1 : 0);
  });

  test('the same requestId with other fields, or from another player, gives another game', async () => {
    const requestId = randomUUID();
    const requests = [
      { maxMisses: 3, list: 'en' },
      { maxMisses: 4, list: 'en' },
      { maxMisses: 3, list: 'en', player },
    ];
    const ids = [];
    for (const request of requests) ids.push((await api.start({ ...request, requestId })).id);
    expect(new Set(ids).size).toBe(3);
    expect((await api.start({ requestId: requestId.toUpperCase(), list: 'en', maxMisses: 3 })).id).toBe(ids[0]);
    expect((await api.start({ requestId: '1' })).detail).toMatch(/UUID/);
  });

  test('a requestId whose game has expired starts a new one, which counts', async () => {
    const requestId = randomUUID();
    await win({ requestId });
    world.now += 31 * DAY;
    await win({ requestId });
    expect((await read()).modes.classic.played).toBe(2);
  });

  test("a player's game of a challenge lasts as long as the challenge, however much else is played", async () => {
    const { challenge } = (await api.post('/challenges', { secret: 'planet' })).body;
    const game = await win({ challenge });
    for (let count = 0; count < 12; count++) await win({});
    world.now += 360 * DAY;
    expect(await api.start({ challenge, player })).toEqual(game);
    expect((await read()).modes.classic.played).toBe(13);
  });
});

test('games that end at once, or long after they left the list, all count, and the item stays under 4 KB', async () => {
  const games = [];
  for (let count = 0; count < 60; count++) games.push(await api.start({ player }));
  for (const list of LONG_NAMES) await win({ daily: '2027-01-10', list });
  await api.start({ player });
  expect((await read()).games).toHaveLength(20 + 10);
  expect(itemBytes((await world.itemsWith(player))[0])).toBeLessThan(4096);
  await Promise.all(games.slice(0, 10).map((game) => world.unhurried().resign(game)));
  expect((await read()).modes.classic).toEqual({
    played: 10 + LONG_NAMES.length,
    won: LONG_NAMES.length,
    misses: { 0: LONG_NAMES.length },
  });
});

test('a game is listed when it ends, however long ago it began, and opening old puzzles pushes none off', async () => {
  const [first, live] = [await api.start({ player }), await api.start({ player })];
  const challenges = [];
  while (challenges.length < 32) challenges.push((await api.post('/challenges', { secret: 'planet' })).body.challenge);
  for (const challenge of challenges) await win({ challenge });
  await api.resign(first);
  const { games } = await read();
  expect(games.slice(-2).map(({ id }) => id)).toEqual([live.id, first.id]);
  for (const challenge of challenges) expect(await writesOf(() => api.start({ challenge, player }))).toEqual([]);
  expect((await read()).games).toEqual(games);
});

test('a retried last move mends a half-done count, and then writes nothing', async () => {
  const game = await api.start({ daily: '2027-01-09', player });
  for (const broken of ['player#', 'results#']) {
    world.aws.intercept = async ({ request }, response, pass) =>
      request.includes(broken) ? response.writeHead(400).end('{"__type":"Broken"}') : (await pass())();
    expect((await api.guess(game, 'planet')).status).toBe(503);
  }
  world.aws.intercept = undefined;
  expect(await writesOf(() => api.guess(game, 'planet'))).toHaveLength(1);
  expect(await writesOf(() => api.guess(game, 'planet'))).toEqual([]);
  expect((await read()).modes).toEqual({ classic: { played: 1, won: 1, misses: { 0: 1 } } });
  expect((await api.get('/dailies/2027-01-09/results')).body).toEqual({ played: 1, won: 1, misses: { 0: 1 } });
});

test("a player's dailies are those of the date that are finished, which is today in UTC by default", async () => {
  await win({ daily: '2027-01-09' });
  await win({ daily: '2027-01-10', list: LONG_NAMES[0] });
  await api.resign(await api.start({ daily: '2027-01-10', mode: 'criss-cross', player }));
  await api.start({ daily: '2027-01-10', player });
  expect((await read()).dailies).toEqual([
    { mode: 'criss-cross', list: 'en', status: 'lost' },
    { mode: 'classic', list: LONG_NAMES[0], status: 'won' },
  ]);
  expect((await read('?date=2027-01-09')).dailies).toEqual([{ mode: 'classic', list: 'en', status: 'won' }]);
  expect((await read('?date=2027-01-08')).dailies).toEqual([]);
});

describe('a streak', () => {
  test('is of one mode and list, in whatever order its days were won, and ends at a day not won', async () => {
    for (const daily of ['2027-01-08', '2027-01-04', '2027-01-06', '2027-01-07']) await win({ daily });
    await api.resign(await api.start({ daily: '2027-01-05', player }));
    const streakOn = async (date) => (await read(`?date=${date}`)).streaks;
    expect(await streakOn('2027-01-09')).toEqual([{ mode: 'classic', list: 'en', current: 3, best: 3 }]);
    expect(await streakOn('2027-01-08')).toMatchObject([{ current: 3 }]);
    expect((await read()).streaks).toMatchObject([{ current: 0, best: 3 }]);
  });

  test("ends at once when today's daily is lost", async () => {
    for (const daily of ['2027-01-07', '2027-01-08', '2027-01-09']) await win({ daily });
    expect((await read()).streaks).toMatchObject([{ current: 3 }]);
    await api.resign(await api.start({ daily: '2027-01-10', player }));
    expect((await read()).streaks).toMatchObject([{ current: 0, best: 3 }]);
  });

  test("counts the daily of a date that is ahead of the player's own", async () => {
    await win({ daily: '2027-01-11' });
    expect((await read('?date=2027-01-10')).streaks).toMatchObject([{ current: 1 }]);
    await win({ daily: '2027-01-10' });
    expect((await read('?date=2027-01-10')).streaks).toMatchObject([{ current: 2 }]);
  });

  test('is mended by reading the player, if their write failed and the last move was never sent again', async () => {
    const game = await api.start({ daily: '2027-01-03', player });
    world.aws.intercept = async ({ request }, response, pass) =>
      request.includes('player#') ? response.writeHead(400).end('{"__type":"Broken"}') : (await pass())();
    expect((await api.guess(game, 'planet')).status).toBe(503);
    world.aws.intercept = undefined;
    expect((await api.read(game)).status).toBe('won');
    expect(await read('?date=2027-01-03')).toMatchObject({ streaks: [{ current: 1 }], modes: { classic: { won: 1 } } });
    expect(await writesOf(read)).toEqual([]);
  });

  test('equals a count of the dates', () => {
    const results = fc.uniqueArray(fc.tuple(fc.nat(38), fc.nat(4)), {
      minLength: 1,
      size: 'max',
      maxLength: 39,
      selector: ([day]) => day,
    });
    fc.assert(
      fc.property(results, fc.nat(3), (played, daysSince) => {
        const add = (streaks, [day, roll]) =>
          withDaily(streaks, { mode: 'classic', list: 'en', date: dateAt(day * DAY), isWon: roll > 0 });
        const [streak] = played.reduce(add, []);
        const rolls = new Map(played);
        const runTo = (day) => (rolls.get(day) > 0 ? 1 + runTo(day - 1) : 0);
        const today = Math.max(...rolls.keys()) + daysSince;
        expect(streak.best).toBe(Math.max(...[...rolls.keys()].map(runTo)));
        expect(currentStreak(streak, dateAt(today * DAY), dateAt(today * DAY))).toBe(
          runTo(rolls.has(today) ? today : today - 1),
        );
      }),
    );
  });
});

test('older games in progress are listed again when the newest end, and resending their starts pushes none off', async () => {
  const requests = Array.from({ length: 30 }, () => ({ player, requestId: randomUUID() }));
  const games = [];
  for (const request of requests) games.push(await api.start(request));
  for (const game of games.slice(10)) await api.resign(game);
  for (const request of requests) await api.start(request);
  const playing = (await read()).games.filter(({ status }) => status === 'playing');
  expect(playing.map(({ id }) => id)).toEqual(
    games
      .slice(0, 10)
      .map(({ id }) => id)
      .reverse(),
  );
});

describe('the history', () => {
  const history = async (query = '') => (await api.get(`/players/${player}/dailies${query}`)).body.dailies;

  test('has four weeks and the open dates ahead, newest first, and its games open after their dates close', async () => {
    const first = world.now;
    const games = {};
    for (const day of [0, 1, 20, 28, 29]) {
      world.now = first + Math.min(day, 28) * DAY;
      const daily = dateAt(first + day * DAY);
      games[day] = await api.start({ daily, player });
      if (day < 28)
        await api.play(games[day], day === 1 ? ['z', 'x', 'planet'] : [...'bcdfghijkm'].slice(0, games[day].maxMisses));
    }
    const rows = await history();
    expect(rows).toEqual([
      { date: '2027-02-08', game: games[29].id, status: 'playing', misses: 0 },
      { date: '2027-02-07', game: games[28].id, status: 'playing', misses: 0 },
      { date: '2027-01-30', game: games[20].id, status: 'lost', misses: games[20].maxMisses },
      { date: '2027-01-11', game: games[1].id, status: 'won', misses: 2 },
    ]);
    expect((await api.read({ id: rows[3].game })).word).toBe('planet');
    expect((await history('?date=2027-01-10')).at(-1).date).toBe('2027-01-10');
  });

  test('is of one mode and list, and Criss-Cross has a score', async () => {
    const game = await api.start({ daily: '2027-01-10', mode: 'criss-cross', player });
    expect(await history()).toEqual([]);
    expect(await history('?mode=criss-cross')).toEqual([
      { date: '2027-01-10', game: game.id, status: 'playing', score: 0 },
    ]);
    expect(await history('?mode=criss-cross&list=other')).toEqual([]);
  });
});
