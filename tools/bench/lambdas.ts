import { MEMORY_MB } from '../../lambdas/sizing';
import { type ApiRequest, type Build, type Deployment, guessesIn } from './deployment';
import { mapSeries, median, type Sample, timeInterleaved } from './measure';
import { atMost, type Row, versus } from './rows';
import type { Workbench } from './workbench';

const ROUNDS = 31;
const COLD_TARGETS = { guess: 2.3, start: 2, state: 2 };
const WARM_GAMES = 100;

export async function* benchLambdas({ lists }: Workbench, { run }: Deployment): AsyncGenerator<Row> {
  const starts = lists.map(({ name, length }): ApiRequest => ['/games', { mode: 'wicked', list: name, length }]);

  for (const kind of ['guess', 'start', 'state'] as const) {
    async function cold(build: Build, start: ApiRequest): Promise<Sample> {
      const games = await run(build, Array(ROUNDS).fill(start));
      const reads = games.map(({ body }): ApiRequest => [`/games/${body.id}`]);
      const requests = { guess: guessesIn(games, 'e'), start: games.map(() => start), state: reads }[kind];
      return async (round) => (await run(build, [requests[round]]))[0].ms;
    }
    const pairs = await mapSeries(starts, async (start) =>
      timeInterleaved(ROUNDS, await cold('ours', start), await cold('usual', start)),
    );
    yield versus(`A cold ${kind} call, against the usual code`, pairs, COLD_TARGETS[kind]);
  }

  const warm = (build: Build, start: ApiRequest) => async (): Promise<number> => {
    const games = await run(build, Array(WARM_GAMES).fill(start));
    return median((await run(build, guessesIn(games, 'e'))).map(({ ms }) => ms));
  };
  const pairs = await mapSeries(starts, (start) => timeInterleaved(3, warm('ours', start), warm('usual', start)));
  yield versus('A warm first guess, against the usual code', pairs);

  const everyLength = lists.flatMap(({ name, list }) =>
    [...list.byLength.keys()].map((length): ApiRequest => ['/games', { mode: 'nemesis', list: name, length }]),
  );
  const { peakMb } = await run('ours', guessesIn(await run('ours', Array(5).fill(everyLength).flat()), 'e'));
  yield atMost(`The guess function's peak after every length, of ${MEMORY_MB} MB`, [peakMb], 'MB', MEMORY_MB / 2);
}
