import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { folderWith } from '../support/folders';

export const INSTALL_MS = 600_000;
const PAGES = ['README.md', ...readdirSync(join(PACKAGE_ROOT, 'docs')).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

export async function sh(cwd, command, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  const failed = (error) => Promise.reject(new Error(`${error.message}${error.stdout}`));
  return (await promisify(execFile)('bash', ['-euc', command], options).catch(failed)).stdout;
}

/** The manual's code blocks in one language. */
export function snippets(language, pages = PAGES) {
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm');
  return pages.flatMap((page) =>
    [...readFileSync(join(PACKAGE_ROOT, page), 'utf8').matchAll(fence)].map(([, code]) => code),
  );
}

export async function packedTarball() {
  const folder = folderWith();
  await sh(PACKAGE_ROOT, 'npm pack --pack-destination "$TO"', { TO: folder });
  const tarball = join(folder, readdirSync(folder)[0]);
  expect(statSync(tarball).size).toBeLessThan(6_000_000);
  return tarball;
}
