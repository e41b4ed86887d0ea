import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { folderWith } from './folders';

/** Gives the bin of a release with another style sheet, whose two scripts each leave a mark when they run. */
export function nextRelease() {
  const root = folderWith();
  cpSync(DIST, join(root, 'dist'), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  const read = (name) => readFileSync(join(root, 'dist/lambdas/site', name), 'utf8');
  const { scriptsVersion } = JSON.parse(read('built-page.json'));
  const write = (name, text) =>
    writeFileSync(join(root, 'dist/lambdas/site', name), text.replaceAll(scriptsVersion, 'next'));
  const page = JSON.parse(read('built-page.json'));
  const script = `window.nextPage = true;${page.script}`;
  write('built-page.json', JSON.stringify({ ...page, script, style: `${page.style}h1{opacity:.9}` }));
  write('device.js', `window.nextDevice = true;${read('device.js')}`);
  write('service-worker.js', read('service-worker.js'));
  return join(root, 'dist/cli.js');
}
