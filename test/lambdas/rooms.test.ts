import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import fc from 'fast-check';
import Papa from 'papaparse';
import { roomCsv } from '../../shared/api/room-csv';
import { dateAt, datesUpTo } from '../../shared/games/daily';
import { functionsWith } from '../support/functions';
import { itemBytes } from '../support/item-size';

const DAY = 86_400_000;
const WORDS = [{ secret: 'February', clue: 'The second month' }, { secret: 'because' }];
const RHYMES = [...'bcdfhjmnprstw']
  .flatMap((first) => ['ill', 'ack', 'ump', 'old'].map((end) => `${first}${end}er`))
  .join('\n');
const world = functionsWith({
  'en.txt': 'planet',
  'food.ru.txt': 'планета',
  'dated.csv': 'word,date\nwombat,2027-01-10',
});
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

  test('ranks by the chances left in wins, so that hints alone do not beat a word that was known', async () => {
    const room = await create();
    const [hinter, knower] = [await member(room, 'Hinter'), await member(room, 'Knower')];
    for (const round of [1, 2]) {
      let game = await api.start({ room, round, player: hinter.player });
      while (game.status === 'playing') game = (await api.post(`/games/${game.id}/hints`, { turn: game.turn })).body;
    }
    await api.play(await api.start({ room, round: 1, player: knower.player }), ['february']);
    await api.play(await api.start({ room, round: 2, player: knower.player }), [...'dfghijkl']);
    expect((await read(room)).members).toMatchObject([
      { name: 'Knower', rank: 1, won: 1, points: 8, games: [{ points: 8 }, { status: 'lost', points: 0 }] },
      { name: 'Hinter', rank: 2, won: 2, points: 3 },
    ]);
  });

  test("reads only a member's own games for their row, which has no rank", async () => {
    const room = await create();
    const [{ player, member: id }] = [await member(room, 'Row 1'), await member(room, 'Row 2')];
    const send = jest.spyOn(api.client, 'send');
    expect((await read(room, player)).members).toEqual([
      { member: id, name: 'Row 1', won: 0, misses: 0, points: 0, games: [null, null] },
    ]);
    const inputs = JSON.stringify(send.mock.calls.map(([command]) => command.input));
    expect(inputs.match(/game#/g)).toHaveLength(WORDS.length);
    expect(inputs.match(/member#/g)).toHaveLength(1);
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
    [{ mode: 'criss-cross', list: 'food' }, 'no_word_of_length', /criss-cross/],
    [{ mode: 'wicked', list: 'dated' }, 'no_word_of_length', /wicked/],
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

  test('of Wicked dailies ranks a win on par above one over par', async () => {
    const api = world.redeployed({ 'en.txt': RHYMES });
    const { room } = (await api.post('/rooms', { player: host, mode: 'wicked' })).body;
    const lines = [];
    for (const daily of datesUpTo('2027-01-10', 7)) {
      const spare = await api.resign(await api.start({ daily, mode: 'wicked' }));
      lines.push({ daily, par: spare.par, line: (await api.get(`/games/${spare.id}/review`)).body.parLine });
    }
    lines.sort((a, b) => a.par - b.par);
    const games = {};
    for (const [name, { daily, line }, waste] of [
      ['Over par', lines[0], ['q']],
      ['On par', lines.at(-1), []],
    ]) {
      const { player } = await member(room, name);
      games[name] = await api.play(await api.start({ daily, mode: 'wicked', player }), [...waste, ...line]);
    }
    expect((await read(room)).members).toMatchObject([
      { name: 'On par', rank: 1, won: 1, points: games['On par'].chancesLeft },
      { name: 'Over par', rank: 2, won: 1, points: games['On par'].chancesLeft - 1 },
    ]);
  });

  test('may follow a list that has only dated entries', async () => {
    expect((await api.post('/rooms', { player: host, list: 'dated' })).status).toBe(201);
  });

  test('whose host is deleted closes, loses its title, and expires however much it is read', async () => {
    const room = await create({ title: "Ms Rao's class" });
    await join(room, host, 'Host');
    const { player } = await member(room, 'Row 1');
    await api.call('DELETE', `/players/${host}`);
    world.now += 89 * DAY;
    const league = await read(room, player);
    expect(league).toMatchObject({ open: false, members: [{ name: 'Row 1' }] });
    expect(JSON.stringify(await world.itemsWith(room))).not.toContain('Ms Rao');
    world.now += DAY;
    expect((await read(room, player)).code).toBe('room_not_found');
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

  test.each([
    ['Sıla', 'Sila', undefined],
    ['Sıla', 'sıLA', 'name_taken'],
    ['İpek', 'ipek', 'name_taken'],
    ['Strauß', 'STRAUSS', 'name_taken'],
  ])('who asks, beside %j, for %j gets the problem %s', async (first, second, code) => {
    const room = await create();
    await member(room, first);
    expect((await member(room, second)).code).toBe(code);
  });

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

test.each([
  ['Arabic digits', '23456789', '٢٣٤٥٦٧٨٩'],
  ['Persian digits', '23456789', '\u200f۲۳۴۵-۶۷۸۹'],
  ['Devanagari digits', '23456789', '२३४५ ६७८९'],
  ['wide characters', 'BCDF2345', 'ｂｃｄｆ２３４５'],
  ['Cyrillic capitals', 'BCHKMPTX', 'ВСНКМРТХ'],
  ['small Cyrillic letters', 'CPXJS3KM', 'срхјѕзкм'],
])('a code may be typed with %s', async (_, code, typed) => {
  const [item] = await world.itemsWith(`room#${await create()}`);
  const Item = { ...item, pk: { S: `room#${code}` } };
  await api.client.send(new PutItemCommand({ TableName: world.environment.TABLE_NAME, Item }));
  expect((await read(encodeURIComponent(typed))).room).toBe(code);
});

describe('a CSV', () => {
  const results = { won: 'gewonnen', lost: 'verloren', playing: 'läuft', resigned: 'aufgegeben' };
  const german = {
    separator: ';',
    totals: { name: 'Name', points: 'Punkte' },
    details: { result: 'Ergebnis' },
    results,
  };
  const tableOf = (name) => ({
    mode: 'classic',
    words: [{ secret: name }],
    members: [{ name, points: 3, games: [{ status: 'lost', resigned: true, missed: [name] }] }],
  });

  test('takes its headings, results and separator from the caller', () => {
    expect(roomCsv(tableOf('Löwe'), 'misses', german)).toBe(
      '\ufeffName;Punkte;1. Löwe: Ergebnis\r\nLöwe;3;aufgegeben\r\n',
    );
  });

  test('of Criss-Cross has scores alone', () => {
    expect(roomCsv({ dates: ['2027-01-10'] }, 'score')).toBe(
      '\ufeffRank,Name,Won,Score,2027-01-10: result,2027-01-10: score\r\n',
    );
  });

  test('holds no formula wherever it is split, and keeps each text whole at its own separator', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'x7;," \t\n=+-@＝'), minLength: 1 });
    const property = fc.property(texts, fc.constantFrom(undefined, german), (name, wording) => {
      const csv = roomCsv(tableOf(name), 'misses', wording);
      for (const cell of csv.split(/[,;\t\n]/)) expect(cell).not.toMatch(/^[\s"]*[-=+@＝]/);
      const [row] = Papa.parse(csv, { header: true, delimiter: wording?.separator ?? ',', newline: '\r\n' }).data;
      expect(row.Name.replaceAll("'", '')).toBe(name);
    });
    fc.assert(property, { seed: Number(process.env.SEED ?? 1), examples: [['x;=7+7;y', undefined]] });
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
