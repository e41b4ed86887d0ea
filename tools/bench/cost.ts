import { LOGGED_BYTES_PER_CALL, PRICES } from '../../infra/prices';
import { type Build, type Call, type Deployment, gamesStartedBy } from './deployment';
import { median } from './measure';
import { figure, printTable } from './report';
import { TEN_GUESSES, type Workbench } from './workbench';

const GAMES = 60;
const CALLS_PER_GAME = 10;
/** Lambda's START, END and REPORT lines, which the usual build leaves on. */
const PLATFORM_LOG_BYTES = 350;

type Usage = Record<'writes' | 'reads' | 'gets' | 'billedMs' | 'logBytes', number>;

/** What one game of a start and nine guesses uses, on functions that have served one game already. */
async function usageOf(
  build: Build,
  settings: object,
  { aws, run }: Deployment,
): Promise<Usage & { lastGuess: string }> {
  async function playGames(count: number, isMetered: boolean): Promise<number[][]> {
    const starts = await run(build, Array(count).fill(['/games', settings]), isMetered);
    const games = gamesStartedBy(starts);
    const letters = [...TEN_GUESSES.slice(0, CALLS_PER_GAME - 1)];
    const calls = games.flatMap((game) => letters.map((guess, turn): Call => [`${game}/guesses`, { turn, guess }]));
    return [starts, await run(build, calls, isMetered)].map(({ answers }) => answers.map(({ ms }) => Math.ceil(ms)));
  }

  async function unitsOf(count: number): Promise<number[]> {
    aws.calls.length = 0;
    await playGames(count, true);
    return ['dynamodb:PutItem', 'dynamodb:GetItem', 's3:GetObject'].map((action) =>
      aws.calls.filter((call) => call.action === action).reduce((sum, call) => sum + (call.units ?? 1), 0),
    );
  }

  const [cold, warm] = [await unitsOf(1), await unitsOf(2)];
  const [writes, reads, gets] = warm.map((units, kind) => units - cold[kind]);
  const lastWrite = aws.calls.findLastIndex(
    (call, index) => call.action === 'dynamodb:PutItem' && index < aws.calls.length - 1,
  );
  const lastGuess = aws.calls
    .slice(lastWrite + 1)
    .map(({ action, units }) => `${action.split(':')[1]} (${units} unit)`);
  const [startMs, guessMs] = (await playGames(GAMES, false)).map((times) => times.slice(times.length / GAMES));
  const mean = (times: number[]): number => times.reduce((sum, ms) => sum + ms) / times.length;
  return {
    writes,
    reads,
    gets,
    billedMs: median(startMs) + (CALLS_PER_GAME - 1) * mean(guessMs),
    logBytes: CALLS_PER_GAME * (build === 'ours' ? LOGGED_BYTES_PER_CALL : PLATFORM_LOG_BYTES),
    lastGuess: lastGuess.join(', '),
  };
}

export async function benchCost({ lists }: Workbench, deployment: Deployment): Promise<void> {
  const settings = { mode: 'wicked', list: 'en', length: lists.find(({ name }) => name === 'en')?.length };
  const floor = { writes: CALLS_PER_GAME, reads: 0, gets: 0, billedMs: 0, logBytes: 0, lastGuess: 'one write' };
  const usages = [await usageOf('ours', settings, deployment), await usageOf('usual', settings, deployment), floor];
  const dollars = ({ writes, reads, gets, billedMs, logBytes }: Usage): number =>
    1e6 *
    (CALLS_PER_GAME * (PRICES.apiCall + PRICES.lambdaCall) +
      writes * PRICES.writeUnit +
      reads * PRICES.readUnit +
      gets * PRICES.s3Get +
      (billedMs / 1000) * (deployment.memoryMb / 1024) * PRICES.lambdaGbSecond +
      logBytes * PRICES.loggedByte);
  printTable('Cost of ten-call Wicked games on warm functions', [
    ['', 'wickedwords', 'Usual build', 'Floor'],
    ['Calls of a warm guess', ...usages.map((usage) => usage.lastGuess)],
    [
      'Write units, read units, S3 GETs a game',
      ...usages.map(({ writes, reads, gets }) => `${writes}, ${reads}, ${gets}`),
    ],
    [`Billed ms a game, at ${deployment.memoryMb} MB`, ...usages.map((usage) => figure(usage.billedMs))],
    ['A million games', ...usages.map((usage) => `$${dollars(usage).toFixed(2)}`)],
    [
      'The same, if each call took 15 ms',
      ...usages.map((usage) => `$${dollars({ ...usage, billedMs: usage.billedMs && 150 }).toFixed(2)}`),
    ],
  ]);
}
