// The fixtures are what a released version stored. Add to them for a new format; never change them.
import { parseList } from '../../shared';
import device from '../fixtures/format-3/device.json';
import fixture from '../fixtures/format-3/table.json';
import { deviceWith } from '../support/device';
import { functionsOnFixture } from '../support/functions';

const { host, player, quiz, games } = fixture;
const world = functionsOnFixture('format-3', fixture);
const stored = (name) => fixture.answers[`/games/${games[name]}`];

test('games, the player, their history, rooms, results and lists read as they did', async () => {
  for (const [path, answer] of Object.entries(fixture.answers))
    expect((await world.api.get(path)).body).toMatchObject(answer);
});

test("a quiz keeps its names and words, and its member's game plays on into the table", async () => {
  const { api } = world;
  expect((await api.post(`/rooms/${quiz}/members`, { player: host, name: 'ROW 3' })).body.code).toBe('name_taken');
  expect((await api.play(await api.start({ room: quiz, round: 1, player }), ['february'])).spelling).toBe('February');
  await api.play(await api.start({ room: quiz, round: 2, player }), ['because']);
  expect((await api.get(`/rooms/${quiz}?player=${host}`)).body.members).toMatchObject([{ won: 2, misses: 1 }]);
});

test('the dailies keep their puzzles, and a bucket its levels and capitals', async () => {
  const { api } = world;
  const again = await api.resign(await api.start({ daily: '2027-01-04', mode: 'wicked' }));
  const { parLine } = (await api.get(`/games/${again.id}/review`)).body;
  const end = await api.play(stored('wicked'), parLine);
  expect([end.status, end.missed.length]).toEqual(['won', end.par]);
  expect((await api.resign(stored('dated'))).spelling).toBe('Wombat');
  expect((await api.resign(await api.start({ level: 'hard' }))).spelling).toBe('Mars');
});

test("the player's deck goes on", async () => {
  const words = [stored('dealt').word];
  while (words.length < 4) words.push((await world.api.resign(await world.api.start({ player }))).word);
  expect(words.sort()).toEqual(['bell', 'fell', 'mars', 'sell']);
});

test('a quiz gives points for its games, and closes when its host is deleted', async () => {
  const { api } = world;
  await api.call('DELETE', `/players/${host}`);
  const room = (await api.get(`/rooms/${quiz}?player=${player}`)).body;
  expect(room).toMatchObject({ open: false, members: [{ name: 'Row 3', points: 15 }] });
  expect(room.title).toBeUndefined();
});

test("a device's storage opens, with its league and its Wicked daily", async () => {
  const { client } = deviceWith(
    { en: parseList('bell\nfell\nsell\ndark') },
    { values: new Map(Object.entries(device.values)) },
  );
  expect(await client.getRoom(device.room.room, device.player)).toMatchObject(device.room);
  expect((await client.start({ daily: '2027-01-10', mode: 'wicked', player: device.player })).state).toMatchObject(
    device.daily,
  );
});
