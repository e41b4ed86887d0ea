import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { apiAt } from '../support/api';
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

/** Plays on a server, stops it, and runs the guide's `admin` commands on its table as if that were deployed. */
export async function followStepsForTrouble(folder, server) {
  const api = apiAt(server.url);
  const DATE = new Date().toISOString().slice(0, 10);
  const { player: PLAYER } = (await api.post('/players', {})).body;
  const { room: CODE } = (await api.post('/rooms', { player: PLAYER, title: 'Rude' })).body;
  await api.start({ daily: DATE, mode: 'wicked', player: PLAYER });
  await server.stop();

  const table = await startLocalDynamoDb(join(folder, '.wickedwords/dynamodb'));
  const home = folderWith();
  const steps = snippets('bash', ['docs/run-your-site.md']).find((code) => code.includes('admin stats'));
  const agreed = steps.replace(/admin (delete-room|redraw|erase)/g, '$& --yes');
  const environment = { ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: table.url, TABLE: LOCAL_TABLE, HOME: home };
  const output = await sh(folder, agreed, { ...environment, DATE, PLAYER, CODE }).finally(table.stop);
  expect(output.match(/^Done\.$/gm)).toHaveLength(3);
  expect(readFileSync(join(home, 'player.jsonl'), 'utf8')).toContain(`"pk":"player#${PLAYER}"`);
  const left = await sh(folder, 'npx wickedwords admin export --data .wickedwords');
  expect(left).toContain('"pk":"game#');
  expect(left).not.toContain(PLAYER);
}
