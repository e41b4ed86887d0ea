// The fixtures are what a released version stored. Add to them for a new format; never change them.
import { awsPorts, nodeSystem } from '../../lambdas/adapters/aws-ports';
import { parseList } from '../../shared';
import { ACTIONS } from '../../shared/actions';
import device from '../fixtures/format-2/device.json';
import fixture from '../fixtures/format-2/table.json';
import { deviceWith } from '../support/device';
import { functionsOnFixture } from '../support/functions';

const { player, challenge, key } = fixture;
const world = functionsOnFixture('format-2', fixture);
const stored = (name) => fixture.answers[`/games/${fixture.games[name]}`];
let api;

beforeAll(() => {
  ({ api } = world);
});

test('games, the player, results and lists read as they did', async () => {
  for (const [path, answer] of Object.entries(fixture.answers))
    expect((await api.get(path)).body).toMatchObject(answer);
});

test('starts that gave a game give the same one', async () => {
  expect((await api.start({ daily: '2027-01-04', player })).id).toBe(fixture.games.daily);
  expect((await api.start({ challenge, player })).id).toBe(fixture.games.named);
  expect((await api.start({ requestId: '7c9e6679-7425-40de-944b-e07fc1f90ae7', length: 5 })).id).toBe(
    fixture.requested,
  );

  const system = { ...nodeSystem, now: () => world.now };
  const portsFor = awsPorts(
    { ...world.environment, CATALOGUE_HASH: fixture.catalogue },
    { client: api.client, system },
  );
  const ports = { ...portsFor(new AbortController().signal), subject: '["https://issuer.example","pupil-1"]' };
  expect((await ACTIONS.startGame(ports, { daily: '2027-01-04' })).value.id).toBe(fixture.signedIn);
});

test.each([
  ['classic', ['pêche'], 'Un fruit'],
  ['wicked', ['planet', 'plants'], 'They grow'],
  ['nemesis', ['plants', 'planet'], 'It orbits'],
  ['criss-cross', ['ane', 'ane', 'net', 'anet', 'zzzzzz'], /It orbits|They grow/],
])('the %s game plays to its meaning', async (name, guesses, meaning) => {
  expect((await api.play(stored(name), guesses)).meaning).toMatch(meaning);
});

test('games in progress count when they end, and one that was counted is not counted again', async () => {
  const { word } = await api.resign(await api.start({ daily: '2027-01-04' }));
  await api.play(stored('daily'), [word]);
  await api.play(stored('challenge'), ['sea otter']);
  expect((await api.guess({ ...stored('named'), turn: 1 }, 'sea otter')).status).toBe(200);
  world.now += 5000;
  expect((await api.get(`/players/${player}`)).body).toMatchObject({
    modes: { classic: { played: 4, won: 4 } },
    streaks: [{ current: 3, best: 3 }],
  });
  const { played, games } = (await api.get(`/challenges/${challenge}/results?key=${key}`)).body;
  expect([played, games.map(({ name }) => name).sort()]).toEqual([2, ['Row 3', 'Row 4']]);
});

test('the next daily follows the history, and a dated entry keeps its date', async () => {
  const wordOf = async (request) => (await api.resign(await api.start(request))).word;
  expect([stored('won').word, await wordOf({ daily: '2027-01-04' })]).not.toContain(
    await wordOf({ daily: '2027-01-05' }),
  );
  expect(await wordOf({ daily: '2027-01-05', list: 'mots' })).toBe('pêche');
});

test("a device's storage opens, and its game plays on and counts", async () => {
  const values = new Map(Object.entries(device.values));
  const { client } = deviceWith({ en: parseList('bell\nfell\nsell\ndark') }, { values });
  expect((await client.start({ daily: '2027-01-10', player: device.player })).state).toMatchObject(device.daily);
  const game = await client.resume(device.game.id);
  expect(game.state).toMatchObject(device.game);
  for (const letter of 'lbfs') await game.guess(letter);
  expect((await client.getPlayer(device.player)).modes.wicked).toEqual({ played: 1, won: 1, misses: { 2: 1 } });
});
