import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import { buildAlphabets } from './alphabets';
import { bundleCommands, bundleLambdas, bundleLibraries } from './bundles';
import { writeNotices } from './notices';
import { buildWordLists } from './word-lists';

async function buildAll(): Promise<void> {
  // Whatever is in these folders is deployed.
  rmSync(join(DIST, 'lambdas'), { recursive: true, force: true });
  buildAlphabets();
  buildWordLists();
  // This imports the engine, which imports the alphabets that were just written.
  const { buildSite }: typeof import('./site') = require('./site');
  writeNotices(await Promise.all([buildSite(), ...bundleLambdas(), ...bundleCommands(), ...bundleLibraries()]));
}

buildAll().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
