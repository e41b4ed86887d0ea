// The worst-case call to each route, found by making it.
import { eventFor } from '../../dev-server/event';
import { nodeSystem } from '../../lambdas/adapters/aws-ports';
import { memberItemIds, quizGameId } from '../../shared/actions/rooms/room';
import { hasBody } from '../../shared/api/route';
import { ALL_ROUTES } from '../../shared/api/routes';
import { MAX_QUIZ_WORDS, MAX_ROOM_MEMBERS, MAX_ROOMS_PER_PLAYER, MAX_TITLE_LENGTH } from '../../shared/limits';
import { combined } from './metered-api';

const LETTERS = [...'𞤢𞤣𞤤𞤥𞤦𞤧𞤨𞤩𞤪𞤫𞤬𞤭𞤮𞤯𞤰𞤱𞤲𞤳𞤴𞤵𞤶𞤷𞤸𞤹𞤺𞤻𞤼𞤽'];
const SECRET = LETTERS.slice(0, 25).join('').repeat(4);
const [CLUE, NAME, TITLE] = [200, 40, MAX_TITLE_LENGTH].map((length) => '😀'.repeat(length));

/** Time is not measured, since it would differ from run to run. A usual call takes a sixth of this. */
const msOf = ({ reads }) => (reads > 1000 ? 1500 : 100);

function mostOf(...takes) {
  const most = (key) =>
    combined(
      takes.flatMap((calls) => calls[key] ?? []),
      (numbers) => Math.max(...numbers),
    );
  return Object.fromEntries(Object.keys(takes[0]).map((key) => [key, { ...most(key), ms: msOf(most(key)) }]));
}

/** The most that each route key was seen to use, the same for requests that are refused, and a league's renewal. */
export async function measureWorstCases({ api, send, table, take }) {
  take();
  for (const { route, event } of bareCalls()) await send(route, event);
  const bad = take();
  await playDearly(api, table);
  await useRoomsDearly(api, table);
  const worstCase = mostOf(bad, take());
  await renewFullestLeague(api, table);
  return { worstCase, bad: mostOf(bad), renewal: mostOf(take())['GET /rooms/{code}'] };
}

/** A call to each route with no valid input, and a preflight. For the site, that is each file uncompressed. */
function bareCalls() {
  const callOf = ({ method, path }) =>
    eventFor({
      method,
      target: path.replace(/\{.+?\}/g, 'x'),
      headers: {},
      body: Buffer.from(hasBody({ method }) ? '{' : ''),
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
  // A history that ends in the past also has the dates that are open now.
  await api.get(`/players/${player}/dailies?date=2020-01-01`);

  const [secret, name] = [SECRET, NAME];
  const puzzle = { secret, clue: CLUE, language: 'ff-Adlm', maxMisses: 50 };
  const { challenge, key } = (await api.post('/challenges', puzzle)).body;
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
  // A row shows its name only while its player exists.
  for (const row of results.filter(({ pk }) => pk.includes('#names#')).flatMap(({ members }) => [...members])) {
    const id = row.split(',')[1];
    table.copy({ ...playerBefore, id, life: 2 ** 40 }, [`player#${id}`]);
  }
  const rows = (await api.get(`/challenges/${challenge}/results?key=${key}`)).body.games;
  expect(rows.filter((row) => row.name === name)).toHaveLength(500);
  await api.call('DELETE', `/challenges/${challenge}?key=${key}`);
  for (const ending of endings) await end(ending);

  const games = Array.from({ length: 30 }, (_, index) => [String(index).padStart(22, 'g'), index + 1]);
  await table.put(...games.map(([id]) => ({ ...before, pk: `game#${id}` })));
  await table.change(`player#${player}`, (item) => ({ ...item, games, padding: 'x'.repeat(2500) }));
  await api.get(`/players/${player}`);
  await api.call('DELETE', `/players/${player}`);
}

async function useRoomsDearly(api, table) {
  const player = (await api.post('/players', {})).body.player;
  const words = Array(MAX_QUIZ_WORDS).fill({ secret: SECRET, clue: CLUE });
  const quiz = { player, title: TITLE, words, language: 'ff-Adlm', maxMisses: 50 };
  const made = async (path, body) => {
    const answer = await api.post(path, body);
    expect(answer.status).toBe(201);
    return answer.body;
  };
  const { room: code } = await made('/rooms', quiz);
  const { member } = await made(`/rooms/${code}/members`, { player, name: NAME });
  const room = await fillRoom(table, code, MAX_ROOM_MEMBERS);
  await api.start({ room: code, round: 1, player });

  // Every game in the table shows as many wrong guesses as it may.
  const { challenge } = await made('/challenges', { secret: 'zzz', maxMisses: 50 });
  const wrongWords = [...'abcdefghijklmnopqrstuvwxy'].flatMap((letter) => [`${letter}aa`, `${letter}bb`]);
  const lost = await api.play(await api.start({ challenge }), wrongWords);
  expect(lost.status).toBe('lost');
  const gameKeys = room.memberIds.flatMap((id) =>
    words.map((_, round) => `game#${quizGameId(room, id, round + 1, nodeSystem)}`),
  );
  const game = await table.get(`game#${lost.id}`);
  table.copy(game, gameKeys);
  const { members } = (await api.get(`/rooms/${code}?player=${player}`)).body;
  expect(members.flatMap(({ games }) => games.filter(Boolean))).toHaveLength(MAX_ROOM_MEMBERS * MAX_QUIZ_WORDS);
  await api.get(`/rooms/${code}/results.csv?player=${player}`);
  for (const open of [false, true]) await api.call('PATCH', `/rooms/${code}?player=${player}`, { open });
  await api.call('DELETE', `/rooms/${code}/members/${member}?player=${player}`);

  // A player whose list of rooms is full has it read twice: to check the limit, and to drop the room that is gone.
  const others = Array.from({ length: MAX_ROOMS_PER_PLAYER - 1 }, (_, index) => `ROOM${1000 + index}`);
  await table.put(...others.map((other) => ({ ...room, pk: `room#${other}` })));
  const games = gameKeys.slice(0, 30).map((key, index) => [key.split('#')[1], index + 1]);
  const fillPlayer = (rooms) =>
    table.change(`player#${player}`, (item) => ({
      ...item,
      started: 30,
      uncounted: 'fffff',
      games,
      rooms,
      padding: 'x'.repeat(1800),
    }));
  await fillPlayer([...others, 'ROOMGONE']);
  await made(`/rooms/${code}/members`, { player, name: NAME });
  await api.call('DELETE', `/rooms/${code}?player=${player}`);
  await fillPlayer([...others, 'ROOMGONE']);
  await made('/rooms', quiz);

  table.copy({ ...game, list: 'x'.repeat(64) }, gameKeys.slice(0, 30));
  expect((await api.get(`/players/${player}`)).body.rooms).toHaveLength(MAX_ROOMS_PER_PLAYER);
  expect((await api.call('DELETE', `/players/${player}`)).status).toBe(204);
}

/** Adds copies of a room's one member, and returns the room's item. */
async function fillRoom(table, code, size, memberChanges = {}) {
  const first = await table.get(`room#${code}`);
  const ids = Array.from({ length: size - 1 }, (_, index) => `copy${1000 + index}`);
  const room = { ...first, memberIds: [...first.memberIds, ...ids], nameKeys: [...first.nameKeys, ...ids] };
  const [own, ...copied] = memberItemIds(room).map((id) => `member#${id}`);
  const member = { ...(await table.get(own)), ...memberChanges };
  const players = ids.map((id) => id.padEnd(22, 'p'));
  table.copy(
    await table.get(`player#${member.player}`),
    players.map((id) => `player#${id}`),
  );
  for (const [index, pk] of copied.entries()) table.copy({ ...member, player: players[index] }, [pk]);
  await table.put(room);
  return room;
}

/** Once a week, a read of a league may write every member's name again. */
async function renewFullestLeague(api, table) {
  const { player } = (await api.post('/players', {})).body;
  const { room: code } = (await api.post('/rooms', { player })).body;
  await api.post(`/rooms/${code}/members`, { player, name: NAME });
  const soon = { expiresAt: Math.floor(Date.now() / 1000) + 3600 };
  await table.put({ ...(await fillRoom(table, code, MAX_ROOM_MEMBERS, soon)), ...soon });
  await api.get(`/rooms/${code}?player=${player}`);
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
  // Each row names another player, whom the setter's call reads.
  const rowOf = (mark) => `${mark},${mark.padEnd(30, 'p')},${2 ** 40} ${Date.now()} ${name}`;
  const rows = (page) => marks(page < 29 ? 17 : 6, page).map(rowOf);
  return [
    ...Array.from({ length: 32 }, (_, shard) => item(shard, marks(419, shard))),
    ...Array.from({ length: 30 }, (_, page) => item(`names#${page}`, rows(page))),
  ];
}
