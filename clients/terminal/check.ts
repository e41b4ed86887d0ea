import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, UserError } from '../../files/user-error';
import { DEFAULT_MODE, MODES } from '../../shared/games/registry';
import type { Mode } from '../../shared/games/types';
import { type Client, createClient, type GameAnswer, type GameSession } from '../http';
import { explain } from './failure';

const COMMONEST_FIRST = 'esiarntolcdugpmhbyfvkwzxqj';
const SECONDS_TO_COUNT = 10;
const SITE_TIMEOUT_MS = 8000;

type SmokeTest = (client: Client, url: string) => Promise<string>;

const SMOKE_TESTS: Readonly<Record<string, SmokeTest>> = {
  ...Object.fromEntries(MODES.map((mode) => [mode, (client: Client) => testGame(client, mode)])),
  player: testPlayer,
  challenge: testChallenge,
  room: testRoom,
  site: testSite,
};

/** Runs a smoke test of a deployed backend, which exercises its functions, the DynamoDB table and the word lists. */
export async function check(url: string): Promise<void> {
  const client = createClient(url, { attempts: 4, token: () => process.env.WICKEDWORDS_TOKEN });
  for (const [name, test] of Object.entries(SMOKE_TESTS)) {
    const started = performance.now();
    const summary = await test(client, url).catch((error: Error) => {
      throw new UserError(`${name} failed: ${explain(error)}`);
    });
    console.log(`ok  ${name}: ${summary}, ${Math.round(performance.now() - started)} ms`);
  }
  console.log('All is well.');
}

async function testSite(_: Client, url: string): Promise<string> {
  const token = process.env.WICKEDWORDS_TOKEN;
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const get = (path: string): Promise<Response> =>
    fetch(url.replace(/\/+$/, '') + path, { headers, signal: AbortSignal.timeout(SITE_TIMEOUT_MS) }).catch((error) => {
      throw new Error(`GET ${path} had no answer (${causeOf(error)}).`);
    });
  const [page, openApi] = [await get('/'), await get('/openapi.json')];
  if (page.status === 404 && openApi.status === 404) return 'left out, as with a sign-in or website=false';
  expect(page.ok, `GET / answered ${page.status}.`);
  expect(/<html/i.test(await page.text()), 'GET / did not answer with a page.');
  expect(openApi.ok, `GET /openapi.json answered ${openApi.status}.`);
  return 'the page and /openapi.json are served';
}

async function testPlayer(client: Client): Promise<string> {
  const { player } = await client.createPlayer();
  const played = async (): Promise<number> => (await client.getPlayer(player)).modes[DEFAULT_MODE]?.played ?? 0;
  const before = await played();
  const game = await client.start({ player });
  const staleSession = await client.resume(game.state.id);
  await game.resign();
  await staleSession.resign();
  expect((await played()) === before + 1, 'A finished game was not counted exactly once.');
  // With sign-in, the player `me` belongs to a real user, so the smoke test must not delete that player.
  if (player !== 'me') await client.deletePlayer(player);
  return 'a game counted once';
}

async function testChallenge(client: Client): Promise<string> {
  const { challenge, key } = await client.createChallenge({ secret: 'otter' });
  await (await client.start({ challenge, name: 'Check' })).guess('otter');
  for (let second = 0; ; second++) {
    const { won, games } = await client.challengeResults(challenge, key);
    if (won === 1 && games?.[0]?.name === 'Check') break;
    expect(second < SECONDS_TO_COUNT, 'A finished game did not reach the results.');
    await sleep(1000);
  }
  expect((await client.challengeResults(challenge)).games === undefined, 'Names were shown without the key.');
  await client.deleteChallenge(challenge, key);
  return 'won, listed for its setter and deleted';
}

async function testRoom(client: Client): Promise<string> {
  const { player } = await client.createPlayer();
  const { room } = await client.createRoom({ player, title: 'Check', words: [{ secret: 'otter' }] });
  await client.joinRoom(room, player, 'Check');
  await (await client.start({ room, round: 1, player })).guess('otter');
  expect((await client.getRoom(room, player)).members?.[0]?.won === 1, 'A finished game did not reach the table.');
  expect((await client.getRoomCsv(room, player)).includes('1,Check,1,0'), 'The CSV does not have the table.');
  expect(!(await client.setRoomOpen(room, player, false)).open, 'The room did not close.');
  await client.deleteRoom(room, player);
  if (player !== 'me') await client.deletePlayer(player);
  return 'joined, won, listed for its host and deleted';
}

async function testGame(client: Client, mode: Mode): Promise<string> {
  const game = await client.start({ mode });
  const staleSession = await client.resume(game.state.id);
  let guesses = 0;
  for (let turn = 0; game.state.status === 'playing'; turn++) {
    expect(game.state.word === undefined, 'The word was shown before the end.');
    expect(turn < COMMONEST_FIRST.length, 'The game did not end.');
    const guess = nextGuess(game.state);
    if (guess) guesses++;
    const move = (session: GameSession): Promise<GameAnswer> => (guess ? session.guess(guess) : session.resign());
    expect((await move(game)).turn === turn + 1, 'A move did not take exactly one turn.');
    if (turn === 0) expect((await move(staleSession)).turn === 1, 'A retried move was played twice.');
  }
  const { word, turn, length } = game.state;
  expect(word?.length === length, 'The finished game did not name its word.');
  expect((await staleSession.refresh()).word === word, 'The stored game differs from the one played.');
  expect((await game.review()).moves.length === guesses, 'The review does not have every move.');
  return `${game.state.status === 'won' ? 'won' : 'lost'} in ${turn} moves`;
}

/** Returns undefined for a mode that the smoke test cannot play, so that the game is resigned instead. */
function nextGuess(game: GameAnswer): string | undefined {
  if ('pattern' in game) return COMMONEST_FIRST[game.turn];
  if (!('steps' in game)) return undefined;
  const { start, end } = game.steps[game.turn];
  return COMMONEST_FIRST.slice(start, end + 1);
}

function expect(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}
