import Papa from 'papaparse';
import { dateAt } from '../../shared/games/daily';
import { functionsWith } from '../support/functions';
import { itemBytes } from '../support/item-size';

const DAY = 86_400_000;
const WORDS = [{ secret: 'February', clue: 'The second month' }, { secret: 'because' }];
const world = functionsWith({ 'en.txt': 'planet' });
let api;
let host;

const newPlayer = async () => (await api.post('/players')).body.player;
const create = async (fields = { words: WORDS }, player = host) =>
  (await api.post('/rooms', { player, ...fields })).body.room;
const join = (room, player, name, instance = api) => instance.post(`/rooms/${room}/members`, { player, name });
const read = async (room, player = host) => (await api.get(`/rooms/${room}${player && `?player=${player}`}`)).body;
const remove = (path, player) => api.call('DELETE', `/rooms/${path}?player=${player}`);
const writesOf = async (act) => (await world.callsOf(act)).filter(({ action }) => /Put|Update|Delete/.test(action));

async function member(room, name) {
  const player = await newPlayer();
  return { player, ...(await join(room, player, name)).body };
}

beforeEach(async () => {
  world.now = Date.parse('2027-01-10T12:00Z');
  api = world.instance();
  host = await newPlayer();
});

describe('a quiz', () => {
  test('shows its host everything, a member their own row, and anyone else no name and no word', async () => {
    const room = await create({ title: 'Week 3', words: WORDS });
    const [first, second, idle] = [
      await member(room, 'Row 1'),
      await member(room, 'Row 2'),
      await member(room, 'Row 3'),
    ];
    let game = await api.play(await api.start({ room, round: 1, player: first.player }), ['o']);
    expect(game).toMatchObject({ room, round: 1, clue: 'The second month' });
    game = (await api.post(`/games/${game.id}/hints`, { turn: 1 })).body;
    expect(await api.play(game, ['february'])).toMatchObject({ word: 'february', spelling: 'February' });
    await api.resign(await api.start({ room, round: 1, player: second.player }));
    await api.play(await api.start({ room, round: 2, player: second.player }), ['z', 'becuase']);

    const hosts = await read(room);
    expect(hosts).toMatchObject({
      title: 'Week 3',
      kind: 'quiz',
      mode: 'classic',
      open: true,
      rounds: 2,
      words: WORDS,
    });
    expect(hosts.members).toEqual([
      {
        member: first.member,
        name: 'Row 1',
        rank: 1,
        won: 1,
        misses: 2,
        points: 6,
        games: [{ status: 'won', misses: 2, points: 6, hints: 1, missed: ['o'] }, null],
      },
      {
        member: second.member,
        name: 'Row 2',
        rank: 2,
        won: 0,
        misses: 0,
        points: 0,
        games: [
          { status: 'lost', misses: 0, points: 0, hints: 0, resigned: true, missed: [] },
          { status: 'playing', misses: 2, points: 0, hints: 0, missed: ['z', 'becuase'] },
        ],
      },
      { member: idle.member, name: 'Row 3', rank: 2, won: 0, misses: 0, points: 0, games: [null, null] },
    ]);
    const [own, strangers, anyones] = [
      await read(room, second.player),
      await read(room, await newPlayer()),
      await read(room, ''),
    ];
    expect(own.members.map(({ name }) => name)).toEqual(['Row 2']);
    expect(JSON.stringify([own, strangers, anyones])).not.toMatch(/february|bec..se|missed|Row 1/i);
    expect([strangers.members, anyones.members]).toEqual([undefined, undefined]);
    for (const id of [host, first.player, second.player, game.id])
      expect(JSON.stringify([hosts, own, world.logs])).not.toContain(id);
  });

  test('gives a member one game of each word, with one write a move, and gives nobody else any', async () => {
    const room = await create();
    const { player } = await member(room, 'Row 1');
    const game = await api.start({ room, round: 2, player });
    expect(await writesOf(() => api.guess(game, 'b'))).toHaveLength(1);
    expect(await api.start({ room: room.toLowerCase(), round: 2, player })).toMatchObject({ id: game.id, turn: 1 });
    expect((await api.start({ room, round: 2, player: await newPlayer() })).code).toBe('not_member');
    expect((await api.start({ room, round: 3, player })).detail).toMatch(/from 1 to 2/);
  });

  test('keeps a row with no name for one who leaves or is deleted, until the host removes it', async () => {
    const room = await create();
    const [leaver, deleted] = [await member(room, 'Leaver'), await member(room, 'Deleted')];
    await api.resign(await api.start({ room, round: 1, player: leaver.player }));
    expect((await remove(`${room}/members/${deleted.member}`, leaver.player)).body.code).toBe('not_host');
    expect((await remove(`${room}/members/${leaver.member}`, leaver.player)).status).toBe(204);
    await api.call('DELETE', `/players/${deleted.player}`);
    await remove(`${room}/members/${leaver.member}`, leaver.player);
    expect((await read(room)).members.map(({ name, games }) => [name, games[0]?.status])).toEqual([
      [undefined, 'lost'],
      [undefined, undefined],
    ]);
    expect(JSON.stringify(await world.itemsWith('member#'))).not.toMatch(/Leaver|Deleted/);

    await join(room, leaver.player, 'Back');
    expect((await api.start({ room, round: 1, player: leaver.player })).status).toBe('lost');
    await remove(`${room}/members/${deleted.member}`, host);
    expect((await read(room)).members.map(({ name }) => name)).toEqual(['Back']);
    expect((await remove(`${room}/members/${deleted.member}`, host)).body.code).toBe('member_not_found');
  });

  test('expires with its games 90 days after it was made, however much it is played', async () => {
    const room = await create();
    const { player } = await member(room, 'Row 1');
    world.now += 89 * DAY;
    const game = await api.play(await api.start({ room, round: 1, player }), ['f']);
    expect((await read(room)).members).toHaveLength(1);
    world.now += DAY;
    expect([(await read(room)).code, (await api.read(game)).code]).toEqual(['room_not_found', 'game_not_found']);
  });

  test('takes 30 words with the longest clues in any script, and no item passes 4 KB', async () => {
    const words = Array(30).fill({ secret: '𞤀'.repeat(100), clue: '😀'.repeat(200) });
    const room = await create({ words, language: 'ff-Adlm', title: '😀'.repeat(60) });
    expect((await read(room)).words).toHaveLength(30);
    expect(Math.max(...(await world.itemsWith('round#')).map(itemBytes))).toBeLessThan(4096);
  });

  test.each([
    [{ words: Array(31).fill(WORDS[0]) }, 'invalid_request', /1 to 30/],
    [{ words: [WORDS[0], { secret: 'я' }] }, 'invalid_secret', /^Word 2/],
    [{ words: WORDS, mode: 'wicked' }, 'invalid_request', /classic, criss-cross/],
    [{ words: WORDS, list: 'en' }, 'invalid_request', /Remove "list"/],
    [{ maxMisses: 3 }, 'invalid_request', /in a league/],
    [{ list: 'none' }, 'unknown_list', /en/],
    [{ title: 'x'.repeat(61) }, 'invalid_request', /1 to 60/],
    [{ title: ' '.repeat(41_000) }, 'too_large', /40\d+ bytes/],
  ])('bad request %# is refused with its cause, and writes nothing', async (fields, code, detail) => {
    const writes = await writesOf(async () =>
      expect((await api.post('/rooms', { player: host, ...fields })).body).toMatchObject({
        code,
        detail: expect.stringMatching(detail),
      }),
    );
    expect(writes).toEqual([]);
  });

  test('has a CSV for its host alone, which Excel reads in any script, and in which a formula stays text', async () => {
    const room = await create();
    const names = ['=1+1', '@a', '+1, "two"', 'Ζωή'];
    const members = [];
    for (const name of names) members.push(await member(room, name));
    await api.play(await api.start({ room, round: 1, player: members[0].player }), ['o', 'z', 'february']);
    const { text, headers } = await api.get(`/rooms/${room}/results.csv?player=${host}`);
    expect([text[0], headers['content-type']]).toEqual(['\ufeff', 'text/csv; charset=utf-8']);
    const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
    expect(rows.map(({ Name }) => Name)).toEqual(["'=1+1", "'@a", `'+1, "two"`, 'Ζωή']);
    expect(rows[0]).toMatchObject({
      Rank: '1',
      '1. February: result': 'won',
      '1. February: wrong guesses': 'o, z',
      '2. because: result': '',
    });
    expect((await api.get(`/rooms/${room}/results.csv?player=${members[0].player}`)).body.code).toBe('not_host');
  });
});

describe('a league', () => {
  test('ranks the last seven days of ordinary dailies, those before joining too, and shows no guess', async () => {
    const friend = await newPlayer();
    const play = async (player, daily, guesses) => api.play(await api.start({ daily, player }), [...guesses, 'planet']);
    await play(friend, '2027-01-03', '');
    await play(friend, '2027-01-04', 'z');
    const room = await create({});
    await join(room, host, 'Host');
    await join(room, friend, 'Friend');
    await play(host, '2027-01-10', 'zx');
    const league = await read(room, friend);
    expect(league).toMatchObject({
      kind: 'league',
      list: 'en',
      dates: expect.arrayContaining(['2027-01-04', '2027-01-10']),
    });
    expect(league.members.map(({ name, rank, won, misses }) => [name, rank, won, misses])).toEqual([
      ['Friend', 1, 1, 1],
      ['Host', 2, 1, 2],
    ]);
    expect(JSON.stringify([league, await read(room)])).not.toMatch(/missed|planet/);
    await api.call('DELETE', `/players/${friend}`);
    expect((await read(room)).members.map(({ name }) => name)).toEqual(['Host']);
  });

  test('lives while it is read, with a write at most once a week', async () => {
    const room = await create({});
    await join(room, host, 'Host');
    for (let month = 0; month < 15; month++) {
      world.now += 30 * DAY;
      await api.start({ daily: dateAt(world.now), player: host });
      expect((await read(room)).members).toMatchObject([{ name: 'Host' }]);
    }
    world.now += 6 * DAY;
    expect(await writesOf(() => read(room))).toEqual([]);
    world.now += 90 * DAY;
    expect((await read(room)).code).toBe('room_not_found');
  });
});

describe('a member', () => {
  test.each(['ana maría', ' ANA  MARÍA ', 'AnaMari\u0301a', 'Ana\u200b María', 'Ａna María'])(
    'cannot take %j beside "Ana María"',
    async (name) => {
      const room = await create();
      await member(room, 'Ana María');
      expect((await member(room, name)).code).toBe('name_taken');
    },
  );

  test.each(['', ' ', '\u200b', '\u3164', '\u0301', 'a\nb'])(
    'cannot be called %j, in a room or a challenge',
    async (name) => {
      const { challenge } = (await api.post('/challenges', { secret: 'otter' })).body;
      expect([(await member(await create(), name)).code, (await api.start({ challenge, name })).code]).toEqual(
        Array(2).fill('invalid_request'),
      );
    },
  );

  test('who joins again keeps the name, even in a closed room, which takes nobody new', async () => {
    const room = await create();
    const { player, ...joined } = await member(room, 'Row 1');
    const patch = (who, open) => api.call('PATCH', `/rooms/${room}?player=${who}`, { open });
    expect((await patch(player, false)).body.code).toBe('not_host');
    expect((await patch(host, false)).body.open).toBe(false);
    expect(
      await join(encodeURIComponent(`${room.slice(0, 4)} - ${room.slice(4).toLowerCase()}`), player, 'Other'),
    ).toMatchObject({ status: 200, body: joined });
    expect((await member(room, 'Row 2')).code).toBe('room_closed');
    await patch(host, true);
    expect((await member(room, 'Row 2')).name).toBe('Row 2');
  });

  test('of two who take one name at once gets it, and the other does not', async () => {
    for (let race = 0; race < 5; race++) {
      const [room, ...players] = [await create(), await newPlayer(), await newPlayer()];
      const answers = await Promise.all(players.map((player) => join(room, player, 'Row 1', world.instance())));
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    }
  });

  test('is one of 100 when 101 join at once, and the table is whole though batches come back in part', async () => {
    const room = await create();
    const players = [];
    while (players.length < 101) players.push(await newPlayer());
    const codeOfJoin = async (player, number) => (await join(room, player, `${'😀'.repeat(37)}${number}`)).body.code;
    const codes = await Promise.all(players.map(codeOfJoin));
    // A busy machine can pass the deadline, and then a client sends the request again.
    for (const [number, code] of codes.entries())
      if (code === 'unavailable') codes[number] = await codeOfJoin(players[number], number);
    expect(codes.filter(Boolean)).toEqual(['room_full']);
    expect(itemBytes((await world.itemsWith(`room#${room}`))[0])).toBeLessThan(4096);

    const send = api.client.send.bind(api.client);
    api.client.send = async (command, options) => {
      const [[table, request] = []] = Object.entries(command.input.RequestItems ?? {});
      const rest = request?.Keys.splice(40);
      return {
        ...(await send(command, options)),
        ...(rest?.length && { UnprocessedKeys: { [table]: { Keys: rest } } }),
      };
    };
    expect(new Set((await read(room)).members.map(({ name }) => name).filter(Boolean)).size).toBe(100);
  });
});

test('a player lists their rooms, has at most 50, and a deleted room leaves nothing', async () => {
  const room = await create({ title: 'Gone soon', words: [{ secret: 'zebra' }] });
  const { player } = await member(room, 'Soon gone');
  expect((await api.get(`/players/${player}`)).body.rooms).toEqual([
    { room, title: 'Gone soon', kind: 'quiz', mode: 'classic', isHost: false },
  ]);
  for (let count = 1; count < 50; count++) await create({});
  expect((await api.post('/rooms', { player: host })).body.code).toBe('too_many_rooms');
  expect((await join(await create({}, player), host, 'Host')).body.code).toBe('too_many_rooms');

  expect((await remove(room, player)).body.code).toBe('not_host');
  expect((await remove(room, host)).status).toBe(204);
  expect(JSON.stringify(await world.itemsWith(''))).not.toMatch(/zebra|Gone soon|Soon gone/);
  expect((await api.post('/rooms', { player: host })).status).toBe(201);
});

test('a room that is asked for twice with one requestId is made once', async () => {
  const fields = { words: WORDS, requestId: crypto.randomUUID() };
  const rooms = await Promise.all([create(fields), create(fields), create(fields)]);
  expect((await api.get(`/players/${host}`)).body.rooms.map(({ room }) => room)).toEqual([...new Set(rooms)]);
});
