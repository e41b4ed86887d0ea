import { type Call, type Deployment, gamesStartedBy } from './deployment';
import { printTable } from './report';
import type { Workbench } from './workbench';

export async function benchMemory({ lists }: Workbench, { run, memoryMb }: Deployment): Promise<void> {
  const everyBucket = lists.flatMap(({ name, list }) =>
    [...list.byLength.keys()].map((length): Call => ['/games', { mode: 'nemesis', list: name, length }]),
  );
  const rows = [];
  for (const passes of [1, 5]) {
    const started = await run('ours', Array(passes).fill(everyBucket).flat());
    const games = gamesStartedBy(started);
    const guessed = await run(
      'ours',
      games.map((game) => [`${game}/guesses`, { turn: 0, guess: 'e' }]),
    );
    await run(
      'ours',
      games.map((game) => [`${game}/resignation`, { turn: 1 }]),
    );
    const reviewed = await run(
      'ours',
      games.map((game) => [`${game}/review`]),
    );
    rows.push([passes, ...[started, guessed, reviewed].map(({ peakMb }) => Math.round(peakMb)), memoryMb]);
  }
  printTable('Peak MB of a warm function that has served every list and length', [
    ['Passes', 'start', 'guess', 'review', 'Given by the stack'],
    ...rows,
  ]);
}
