// These benchmarks run an earlier release beside this one, so that what was once quick stays quick.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { madeUpWords } from '../harness/made-up-words';
import { playAsNewPlayer } from './interfaces';
import { mapSeries, type Sample, timed, timeInterleaved } from './measure';
import { type Row, versus } from './rows';
import type { Workbench } from './workbench';

const RELEASE = { name: '0.2.0', commit: 'a020732' };
/** A quarter more time is 0.8 of the speed. */
const WITHIN_A_QUARTER = 0.8;

type Library = typeof import('../../shared') & typeof import('../../clients/local');

export async function* benchEarlierRelease({ folder }: Workbench): AsyncGenerator<Row> {
  const [ours, earlier] = [DIST, buildRelease(join(folder, RELEASE.name))].map(
    (dist): Library => ({ ...require(join(dist, 'engine.js')), ...require(join(dist, 'local.js')) }),
  );

  const lines = madeUpWords(200_000).join('\n');
  const parsing = (library: Library) => (): Promise<number> => timed(() => library.parseList(lines));
  const parses = await timeInterleaved(11, parsing(ours), parsing(earlier));
  yield versus(`\`parseList\` on 200,000 plain lines, against ${RELEASE.name}`, [parses], WITHIN_A_QUARTER);

  const calls = await mapSeries([2000, 200_000], (count) => {
    const text = madeUpWords(count).reduce((all, word, row) => `${all}${word}\tClue ${row}\n`, '');
    function playing({ createLocalClient, parseList }: Library): Sample {
      const client = createLocalClient({ lists: { own: parseList(text) } });
      return () => timed(() => playAsNewPlayer(client, 'own'));
    }
    return timeInterleaved(201, playing(ours), playing(earlier));
  });
  yield versus(`Local client: five calls, against ${RELEASE.name}; small, large list`, calls, WITHIN_A_QUARTER);
}

/** Bundles the release's libraries from the repository's history, as its own build did. */
function buildRelease(folder: string): string {
  mkdirSync(folder);
  const input = execFileSync('git', ['archive', RELEASE.commit, 'shared', 'lambdas', 'clients'], {
    cwd: PACKAGE_ROOT,
    maxBuffer: Infinity,
  });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  // Only the HTTP client reads this generated file.
  writeFileSync(join(folder, 'shared/api/paths.generated.json'), '{}');
  buildSync({
    absWorkingDir: folder,
    entryPoints: { engine: 'shared/index.ts', local: 'clients/local/index.ts' },
    nodePaths: [join(PACKAGE_ROOT, 'node_modules')],
    outdir: 'dist',
    bundle: true,
    format: 'cjs',
    target: 'es2022',
  });
  return join(folder, 'dist');
}
