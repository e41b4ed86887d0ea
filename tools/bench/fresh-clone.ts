// These benchmarks each install a fresh clone of the repository, so they need its history and the package registry.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { timed } from './measure';
import { atMost, figure, type Row } from './rows';
import type { Workbench } from './workbench';

const PREVIOUS = { name: '0.3.0', commit: 'c9af8ba' };
const PREVIOUS_SECTIONS = ['library', 'dailies', 'rooms', 'cold', 'cost', 'interfaces'];
const MOST_SLOWDOWN = 1.1;
const MOST_TEST_SECONDS = 180;

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, maxBuffer: Infinity })).stdout;
}

async function cloneOf(commit: string, { folder }: Workbench): Promise<string> {
  const clone = join(folder, commit);
  await run(folder, 'git', 'clone', '--quiet', PACKAGE_ROOT, clone);
  await run(clone, 'git', 'checkout', '--quiet', commit);
  return clone;
}

export async function* benchTests(workbench: Workbench): AsyncGenerator<Row> {
  const clone = await cloneOf('HEAD', workbench);
  const ms = await timed(() => run(clone, 'npm', 'ci').then(() => run(clone, 'npm', 'test')));
  yield atMost('`npm ci && npm test` on a fresh clone of the last commit', [ms / 1000], 's', MOST_TEST_SECONDS);
}

/** Runs the same sections of the previous release's own benchmark, and compares each row that both have. */
export async function* compareWithPrevious(
  workbench: Workbench,
  sections: readonly string[],
  ours: readonly Row[],
): AsyncGenerator<Row> {
  const shared = sections.filter((name) => PREVIOUS_SECTIONS.includes(name));
  if (shared.length === 0) return;
  const clone = await cloneOf(PREVIOUS.commit, workbench);
  await run(clone, 'npm', 'ci');
  const ownList = workbench.lists.flatMap(({ builtIn, path }) => (builtIn ? [] : ['--list', path]));
  const table = await run(clone, 'npm', 'run', 'bench', '--', ...ownList, ...shared);
  for (const [, work, result] of table.matchAll(/^\| (.+?) \| (.+?) \|/gm)) {
    const row = ours.find((each) => withoutCounts(each.work) === withoutCounts(work));
    // The page's size has a limit of its own, and par was timed on other positions, which had more words.
    if (!row || result.endsWith('KB') || work.startsWith('The par of')) continue;
    const before = costsIn(result);
    const ratios = costsIn(row.result).map((cost, place) => cost / before[place]);
    yield {
      work: `${row.work}: its cost, where ${PREVIOUS.name} is 1`,
      result: ratios.map(figure).join(', '),
      target: { text: `at most ${MOST_SLOWDOWN}`, isMet: ratios.every((ratio) => ratio <= MOST_SLOWDOWN) },
    };
  }
}

/** A row keeps its identity when it takes more samples. */
function withoutCounts(work: string): string {
  return work.replace(/\d+/g, '');
}

/** A row with a baseline is compared by its speedup, from which the machine's load has cancelled out. */
function costsIn(result: string): number[] {
  const numbersAt = (pattern: RegExp): number[] =>
    (result.match(pattern) ?? []).map((text) => Number(text.replaceAll(',', '')));
  const speedups = numbersAt(/[\d.,]+(?=x)/g);
  return speedups.length > 0 ? speedups.map((speedup) => 1 / speedup) : numbersAt(/\d[\d.,]*/g);
}
