import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LAMBDA_NODE } from '../harness/invoke';
import { benchAdmin } from './admin';
import { benchCost } from './cost';
import { benchDailies } from './dailies';
import { type Deployment, deploy } from './deployment';
import { benchEarlierRelease } from './earlier';
import { benchTests, compareWithPrevious } from './fresh-clone';
import { benchInterfaces } from './interfaces';
import { benchLambdas } from './lambdas';
import { benchLibrary } from './library';
import { mapSeries } from './measure';
import { benchNemesis } from './nemesis';
import { benchRooms } from './rooms';
import { printRows, type Row } from './rows';
import { createWorkbench, type Workbench } from './workbench';

type Section = (workbench: Workbench, deployment: Deployment) => AsyncIterable<Row>;

const SECTIONS: Record<string, Section> = {
  library: benchLibrary,
  nemesis: benchNemesis,
  dailies: benchDailies,
  rooms: benchRooms,
  cold: benchLambdas,
  cost: benchCost,
  interfaces: benchInterfaces,
  earlier: benchEarlierRelease,
  admin: benchAdmin,
  tests: benchTests,
};

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { list: { type: 'string' } }, allowPositionals: true });
  if (positionals.some((name) => !Object.hasOwn(SECTIONS, name))) {
    throw new Error(`Usage: npm run bench -- [--list FILE] [${Object.keys(SECTIONS).join('] [')}]`);
  }
  const folder = mkdtempSync(join(tmpdir(), 'wickedwords-bench-'));
  try {
    const workbench = createWorkbench(folder, values.list);
    const lambdaNode = execFileSync(LAMBDA_NODE, ['--version']).toString().trim();
    const machine = `${cpus().length} ${process.arch} cores (${cpus()[0]?.model})`;
    console.log(`Node ${process.version}, and ${lambdaNode} for the Lambdas, on ${machine}.`);
    console.log(`Lists, in the order of each row's results: ${workbench.lists.map(({ name }) => name).join(', ')}.`);
    console.log('\n| Work | Result | Target |\n| --- | --- | --- |');
    const deployment = await deploy(workbench);
    const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
    const print = (name: string): Promise<Row[]> => printRows(SECTIONS[name](workbench, deployment));
    const rows = await mapSeries(names, print).finally(deployment.aws.stop);
    await printRows(compareWithPrevious(workbench, names, rows.flat()));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
