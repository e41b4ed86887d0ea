import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-paths';

export interface CachedTask {
  readonly name: string;
  /**
   * A change to these files or folders, named from the project root, invalidates the cache.
   * So does a change to the lockfile or to Node's version.
   */
  readonly sources: readonly string[];
  /** Returns the text of each output file, keyed by its path. */
  make(): Record<string, string>;
}

interface LastRun {
  readonly outputs: readonly string[];
  readonly fingerprint: string;
}

/**
 * The build runs before every start and test, so a slow task is skipped while its sources and outputs are unchanged.
 */
export function runCachedTask({ name, sources, make }: CachedTask, root: string = PACKAGE_ROOT): void {
  const recordPath = join(root, 'node_modules/.cache/wickedwords', `${name}.json`);
  const last: LastRun | undefined = existsSync(recordPath) ? JSON.parse(readFileSync(recordPath, 'utf8')) : undefined;
  const fingerprintWith = (outputs: readonly string[]): string =>
    fingerprint(['package-lock.json', ...sources, ...outputs].map((path) => resolve(root, path)));
  if (last && last.fingerprint === fingerprintWith(last.outputs)) return;

  const made = make();
  for (const path of last?.outputs ?? []) rmSync(resolve(root, path), { force: true });
  for (const [path, text] of Object.entries(made)) write(resolve(root, path), text);
  const outputs = Object.keys(made).map((path) => relative(root, resolve(root, path)));
  write(recordPath, JSON.stringify({ outputs, fingerprint: fingerprintWith(outputs) }));
}

function fingerprint(paths: readonly string[]): string {
  const hash = createHash('sha256').update(process.version);
  for (const file of paths.flatMap(filesAt)) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
