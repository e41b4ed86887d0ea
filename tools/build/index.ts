import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, lambdaFolder } from '../../files/package-paths';
import { writeSite } from '../../site';
import { bundleCommands, bundleLambdas, bundleLibraries, writePaths } from './bundles';
import { writeNotices } from './notices';
import { buildSite } from './site';
import { buildTopics } from './topics';
import { buildWordLists } from './word-lists';

async function buildAll(): Promise<void> {
  // Everything in the Lambda folders is deployed, so files from an earlier build must be removed.
  rmSync(join(DIST, 'lambdas'), { recursive: true, force: true });
  buildWordLists();
  buildTopics();
  writePaths();
  writeNotices(await Promise.all([buildSite(), ...bundleLambdas(), ...bundleCommands(), ...bundleLibraries()]));
  writeSite(lambdaFolder('site'));
}

buildAll().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
