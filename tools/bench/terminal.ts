import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { madeUpWords } from '../harness/made-up-words';
import { BIN } from '../harness/serve-process';
import { race, type Sample, timed } from './measure';
import { Grid, versus } from './report';
import { compile, LONG_GAME, type Workbench } from './workbench';

const ROUNDS = 21;
const CRISS_CROSS_INPUT = ['s', 'FIXED', 'st', 'tra', 'ings', 'ain', 'aine', 'ned', 'rained', 'strained'];

function command(args: readonly string[], lines: Iterable<string>): Sample {
  const input = `${[...lines].join('\n')}\n`;
  return () => timed(() => assert.equal(spawnSync(process.execPath, args, { input }).status, 0));
}

export async function benchTerminal(workbench: Workbench): Promise<void> {
  const bare = compile(workbench, 'baselines/bare-hangman');
  const dictionary = { name: '127,000 words', path: join(workbench.folder, 'dictionary.txt') };
  writeFileSync(dictionary.path, madeUpWords(127_000).sort().join('\n'));
  const grid = new Grid();
  for (const { name, path } of [...workbench.lists, dictionary]) {
    const hangman = (mode: string): Sample => command([BIN, 'hangman', path, '8', '26', '--mode', mode], LONG_GAME);
    const features = {
      Wicked: hangman('wicked'),
      Classic: hangman('classic'),
      Nemesis: hangman('nemesis'),
      'Criss-Cross': command([BIN, 'criss-cross', '--fixed-words', path], CRISS_CROSS_INPUT),
      '`words`': command([BIN, 'words', path], []),
    };
    for (const [feature, ours] of Object.entries(features)) {
      const rounds = name === 'huge' ? 5 : ROUNDS;
      grid.set(feature, name, versus(await race(rounds, ours, command([bare, path, '8'], LONG_GAME))));
    }
  }
  grid.print('Terminal: ms for a whole game of 8 letters, against a bare Wicked script');
}
