import type { Build, Call, Deployment } from './deployment';
import { race } from './measure';
import { Grid, versus } from './report';
import type { Workbench } from './workbench';

const ROUNDS = 15;

export async function benchColdStart({ lists }: Workbench, { run, start }: Deployment): Promise<void> {
  const grid = new Grid();
  for (const { name, length } of lists) {
    const wicked = { mode: 'wicked', list: name, length };
    const games = { ours: await start('ours', wicked, 2 * ROUNDS), usual: await start('usual', wicked, 2 * ROUNDS) };
    const guess = (build: Build, game: number): Call => [`${games[build][game]}/guesses`, { turn: 0, guess: 'e' }];

    async function cold(feature: string, callOf: (build: Build, round: number) => Call): Promise<void> {
      const sample = (build: Build) => async (round: number) =>
        (await run(build, [callOf(build, round)])).answers[0].ms;
      grid.set(feature, name, versus(await race(ROUNDS, sample('ours'), sample('usual'))));
    }

    await cold('guess', guess);
    await cold('start', () => ['/games', wicked]);
    await cold('state', (build, round) => [games[build][round]]);
    await run(
      'ours',
      games.ours.slice(0, ROUNDS).map((game) => [`${game}/resignation`, { turn: 1 }]),
    );
    await cold('review (against a guess)', (build, round) =>
      build === 'ours' ? [`${games.ours[round]}/review`] : guess(build, ROUNDS + round),
    );
  }
  grid.print('Cold Lambda: ms from loading the bundle to the first answer, against the usual build');
}
