import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { invoke } from '../harness/invoke';
import { madeUpWords } from '../harness/made-up-words';
import { race } from './measure';
import { figure, printTable } from './report';
import { compile, FIND_PACKAGES, type Workbench } from './workbench';

export async function benchScale(workbench: Workbench): Promise<void> {
  const file = compile(workbench, 'compile-and-play');
  const paths = [join(workbench.folder, 'tenth.txt'), join(workbench.wordsFolder, 'huge.txt')];
  writeFileSync(paths[0], madeUpWords(120_000).join('\n'));
  const peaks = [0, 0];
  const sample = (size: number) => async (): Promise<number> => {
    const events = [{ path: paths[size], target: join(workbench.folder, 'scale') }];
    const { answers, peakMb } = await invoke({ file, events }, FIND_PACKAGES);
    peaks[size] = Math.max(peaks[size], peakMb);
    return answers[0].ms;
  };
  const times = await race(3, sample(0), sample(1));
  const row = ([small, large]: readonly number[]): string[] => [
    figure(small),
    figure(large),
    `${(large / small).toFixed(1)}x`,
  ];
  printTable('Compiling a list and playing each length', [
    ['', '120,000 entries', '1,200,000 entries', 'Growth'],
    ['ms', ...row(times)],
    ['Peak MB', ...row(peaks)],
  ]);
}
