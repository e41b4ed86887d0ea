import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../files/user-error';
import { MODES } from '../../shared/games/registry';
import type { Mode } from '../../shared/games/types';
import { type Client, createClient, type GameAnswer, type GameSession, WickedwordsError } from '../http';

const COMMONEST_FIRST = 'esiarntolcdugpmhbyfvkwzxqj';
const SECONDS_TO_COUNT = 10;

type Trial = (client: Client) => Promise<string>;

const TRIALS: readonly (readonly [name: string, trial: Trial])[] = [
  ...MODES.map((mode): [string, Trial] => [mode, (client) => playThrough(client, mode)]),
  ['player', keepPlayer],
  ['challenge', setChallenge],
];

/** Takes every function, the table and the word lists. */
export async function check(url: string): Promise<void> {
  const client = createClient(url, { attempts: 4, token: () => process.env.WICKEDWORDS_TOKEN });
  for (const [name, trial] of TRIALS) {
    const started = performance.now();
    const summary = await trial(client).catch((error: Error) => {
      const code = error instanceof WickedwordsError ? ` (${error.code})` : '';
      throw new UserError(`${name} failed: ${error.message}${code}`);
    });
    console.log(`ok  ${name}: ${summary}, ${Math.round(performance.now() - started)} ms`);
  }
  console.log('All is well.');
}

async function keepPlayer(client: Client): Promise<string> {
  const { player } = await client.createPlayer();
  const played = async (): Promise<number> => (await client.getPlayer(player)).modes.classic?.played ?? 0;
  const before = await played();
  const game = await client.start({ player });
  const behind = await client.resume(game.state.id);
  await game.resign();
  await behind.resign();
  expect((await played()) === before + 1, 'A finished game was not counted exactly once.');
  // Behind a sign-in the player is somebody's own.
  if (player !== 'me') await client.deletePlayer(player);
  return 'a game counted once';
}

async function setChallenge(client: Client): Promise<string> {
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

async function playThrough(client: Client, mode: Mode): Promise<string> {
  const game = await client.start({ mode });
  const behind = await client.resume(game.state.id);
  let guesses = 0;
  for (let turn = 0; game.state.status === 'playing'; turn++) {
    expect(game.state.word === undefined, 'The word was shown before the end.');
    expect(turn < COMMONEST_FIRST.length, 'The game did not end.');
    const guess = nextGuess(game.state);
    if (guess) guesses++;
    const move = (session: GameSession): Promise<GameAnswer> => (guess ? session.guess(guess) : session.resign());
    expect((await move(game)).turn === turn + 1, 'A move did not take exactly one turn.');
    if (turn === 0) expect((await move(behind)).turn === 1, 'A retried move was played twice.');
  }
  const { word, turn, length } = game.state;
  expect(word?.length === length, 'The finished game did not name its word.');
  expect((await behind.refresh()).word === word, 'The stored game differs from the one played.');
  expect((await game.review()).moves.length === guesses, 'The review does not have every move.');
  return `${game.state.status === 'won' ? 'won' : 'lost'} in ${turn} moves`;
}

/** A mode that this check cannot play gets no guess, and is resigned. */
function nextGuess(game: GameAnswer): string | undefined {
  if ('pattern' in game) return COMMONEST_FIRST[game.turn];
  if (!('steps' in game)) return undefined;
  const { start, end } = game.steps[game.turn];
  return COMMONEST_FIRST.slice(start, end + 1);
}

function expect(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}
