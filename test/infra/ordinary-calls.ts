// What an ordinary player's calls use, found by making them.
import { eventFor } from '../../dev-server/event';
import { combined } from './metered-api';

export const [START, GUESS, ROOM] = ['POST /games', 'POST /games/{id}/guesses', 'GET /rooms/{code}'];
/** Time is not measured, since it would differ from run to run. */
const MS = { usual: 15, table: 50 };
const LEAGUE_MEMBERS = 5;

/** A game is a start and nine moves. */
export const GAMES_ALONE = { [START]: 1, [GUESS]: 9 };
/** A new player opens the page, plays the daily and two more games, and looks at their league and history twice. */
export const WHOLE_VISITS = {
  ...GAMES_ALONE,
  'GET /': 1 / 3,
  'GET /lists': 1 / 3,
  'POST /players': 1 / 3,
  'GET /players/{id}': 1 / 3,
  'GET /dailies/{date}/results': 1 / 3,
  'GET /players/{id}/dailies': 2 / 3,
  [ROOM]: 2 / 3,
};

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export async function measureOrdinaryCalls({ api, send, take }) {
  const daily = new Date().toISOString().slice(0, 10);
  const newPlayer = async () => (await api.post('/players', {})).body.player;
  const host = await newPlayer();
  const { room } = (await api.post('/rooms', { player: host })).body;
  let player;
  for (let member = 0; member < LEAGUE_MEMBERS; member++) {
    player = await newPlayer();
    await api.post(`/rooms/${room}/members`, { player, name: `Friend ${member}` });
  }
  await api.start({ daily, player: host });
  take();

  await newPlayer();
  const page = eventFor({ method: 'GET', target: '/', headers: { 'accept-encoding': 'gzip' }, body: Buffer.alloc(0) });
  await send(page.route, page.event);
  await api.get('/lists');
  for (const settings of [{ daily }, {}, {}])
    await api.resign(await api.play(await api.start({ ...settings, player }), ['q']));
  for (const path of [`/players/${player}`, `/players/${player}/dailies`, `/dailies/${daily}/results`])
    await api.get(path);
  expect((await api.get(`/rooms/${room}?player=${player}`)).body.members).toHaveLength(LEAGUE_MEMBERS);

  const { 'POST /games/{id}/resignation': lastMoves, ...calls } = take();
  // The ninth move ends the game, and so also counts it.
  calls[GUESS] = [...Array(8).fill(calls[GUESS]).flat(), ...lastMoves];
  const callOf = (key) => ({ ...combined(calls[key], mean), ms: key === ROOM ? MS.table : MS.usual });
  return Object.fromEntries(Object.keys(WHOLE_VISITS).map((key) => [key, callOf(key)]));
}
