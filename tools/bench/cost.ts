import assert from 'node:assert/strict';
import { PRICES } from '../../infra/budget/prices';
import { awsPorts } from '../../lambdas/adapters/aws-ports';
import { countForPuzzle } from '../../shared/actions/results';
import { MODES } from '../../shared/games/registry';
import type { StoredGame } from '../../shared/items';
import { type ApiRequest, type Deployment, guessesIn, type TimedAnswer } from './deployment';
import { atMost, type Row } from './rows';
import { TEN_GUESSES, type Workbench } from './workbench';

const GAMES = 100;
const GUESSES = TEN_GUESSES.slice(0, 9);
const NO_DEADLINE = new AbortController().signal;
const CALLS = 1 + GUESSES.length;

export async function* benchCost(_: Workbench, { aws, environment, run }: Deployment): AsyncGenerator<Row> {
  /** Returns the DynamoDB capacity units that metered requests have used, and resets the count. */
  function unitsUsed(): { reads: number; writes: number } {
    const used = { reads: 0, writes: 0 };
    for (const { action, units = 0 } of aws.calls.splice(0)) used[action.includes('Get') ? 'reads' : 'writes'] += units;
    return used;
  }

  const wicked = Array<ApiRequest>(GAMES).fill(['/games', { mode: 'wicked', length: 8 }]);
  await run('ours', guessesIn(await run('ours', wicked, true), GUESSES), true);
  const { reads, writes } = unitsUsed();
  yield atMost('A move with no player', [writes / GAMES / CALLS], 'write units', 1);

  const started = await run('ours', wicked);
  const answers = [...started, ...(await run('ours', guessesIn(started, GUESSES)))];
  const billedMs = answers.reduce((sum, { ms }) => sum + Math.ceil(ms), 0);
  const perCall = PRICES.apiCall + PRICES.lambdaCall;
  const used = reads * PRICES.readUnit + writes * PRICES.writeUnit + billedMs * PRICES.lambdaMs;
  yield atMost('A million games of ten calls', [1e6 * (CALLS * perCall + used / GAMES)], 'dollars', 22);

  const resignations = (games: TimedAnswer[]): ApiRequest[] =>
    games.map(({ body }) => [`/games/${body.id}/resignation`, { turn: 0 }]);
  const daily = new Date().toISOString().slice(0, 10);
  const [{ body: first }] = await run('ours', resignations(await run('ours', [['/games', { daily }]])));
  const ports = awsPorts({ ...environment, ...aws.unmetered })(NO_DEADLINE);
  const finished = (await ports.store.read('game', first.id)) as StoredGame;

  /**
   * Adds copies of the finished game to the daily puzzle's results, which is far quicker than playing that many games.
   */
  async function addResults(count: number): Promise<void> {
    let left = count;
    const addUntilDone = async (): Promise<void> => {
      while (left-- > 0) await countForPuzzle(ports, { ...finished, id: ports.system.newId() }, false);
    };
    await Promise.all(Array.from({ length: 8 }, addUntilDone));
  }

  async function unitsOfWin(settings: object): Promise<number> {
    // The first start only warms the function. Both measurements include its cost, which cancels out.
    const starts = [{ daily }, settings].map((body): ApiRequest => ['/games', body]);
    const [, game] = await run('ours', starts, true);
    const word = (await ports.store.read('game', game.body.id))?.game.word;
    await run('ours', guessesIn([game], [word as string]), true);
    const { reads, writes } = unitsUsed();
    return reads + writes;
  }

  const { player } = (await run('ours', [['/players', {}]]))[0].body;
  const eachMode = MODES.map((mode): ApiRequest => ['/games', { player, mode }]);
  const earlier = await run('ours', Array(26).fill(eachMode).flat());
  await run('ours', resignations(earlier.slice(0, 100)));
  await addResults(1998);
  const more = (await unitsOfWin({ daily, player })) - (await unitsOfWin({}));
  yield atMost('The 2,000th daily, by a player of 100 games, above a plain game, warm', [more], 'units', 6);

  await addResults(8000);
  const results: ApiRequest = [`/dailies/${daily}/results`];
  const [alone] = await run('ours', [results], true);
  assert.equal(alone.body.played, 10_000);
  yield atMost('The results of 10,000 games, read once', [unitsUsed().reads], 'read units', 20);
  yield atMost('The same, from a cold function', [(await run('ours', [results]))[0].ms], 'ms');
  await run('ours', Array(1000).fill(results), true);
  yield atMost('The same, on average over 1,000 reads in a row', [unitsUsed().reads / 1000], 'read units', 2);
}
