// The fixtures are what a released version stored. Add to them for a new format; never change them.
import { createClient } from '../../clients/http';
import { parseList } from '../../shared';
import device from '../fixtures/format-4/device.json';
import fixture from '../fixtures/format-4/table.json';
import { deviceWith } from '../support/device';
import { functionsOnFixture } from '../support/functions';

const { host, player, quiz, hostless, challenge, key, games } = fixture;
const world = functionsOnFixture('format-4', fixture);
const stored = (name) => fixture.answers[`/games/${games[name]}`];
const storedDevice = () =>
  deviceWith({ en: parseList(device.words.join('\n')) }, { values: new Map(Object.entries(device.values)) });

test('games, the player, rooms, results and lists read as they did', async () => {
  for (const [path, answer] of Object.entries(fixture.answers))
    expect((await world.api.get(path)).body).toMatchObject(answer);
});

test('an easy Wicked game keeps its free key, and a Wicked daily its words and its par', async () => {
  const { api } = world;
  expect((await api.guess(stored('easy'), stored('easy').given[0])).body.code).toBe('already_guessed');
  const again = await api.start({ daily: '2027-01-04', mode: 'wicked' });
  expect(again.candidates).toEqual(stored('wicked').candidates);
  const { parLine } = (await api.get(`/games/${(await api.resign(again)).id}/review`)).body;
  const end = await api.play(stored('wicked'), parLine);
  expect([end.status, end.missed.length]).toEqual(['won', end.par]);
});

test('a room whose host was deleted stays closed', async () => {
  const joined = await world.api.post(`/rooms/${hostless}/members`, { player: host, name: 'Row 4' });
  expect(joined.body.code).toBe('room_closed');
});

test("a move that waited in a device's storage is sent, and its game plays on into the table", async () => {
  const { api } = world;
  const fetch = async (url, { method, body }) => {
    const { text, status } = await api.call(method, new URL(url).pathname, body);
    return new Response(text, { status });
  };
  const game = await createClient('http://127.0.0.1', { fetch, storage: storedDevice().storage }).resume(games.round);
  expect(game.state.guesses).toEqual(['z', 'f']);
  await game.guess('february');
  expect((await api.get(`/rooms/${quiz}?player=${host}`)).body.members).toMatchObject([{ won: 1, misses: 1 }]);
});

test("a challenge's row loses its name when its player is deleted", async () => {
  await world.api.call('DELETE', `/players/${player}`);
  const results = (await world.api.get(`/challenges/${challenge}/results?key=${key}`)).body;
  expect(results.games.map(({ name }) => name)).toEqual([undefined]);
});

test("a device's storage opens, with its Wicked daily", async () => {
  const daily = await storedDevice().client.start({ daily: '2027-01-10', mode: 'wicked', player: device.player });
  expect(daily.state).toMatchObject(device.daily);
});
