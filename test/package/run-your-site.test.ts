// Follows the guide in a copy of the checkout. Synthesis stands in for the deploy, and local parts for AWS.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from '../support/api';
import { folderWith } from '../support/folders';
import { INSTALL_MS, sh, snippets } from './manual';

const blocks = (language) => snippets(language, ['docs/run-your-site.md']);
const [readWords, deploy, check, exportData] = blocks('bash');
const clone = folderWith();
const today = new Date().toISOString().slice(0, 10);

function edit(path, change) {
  writeFileSync(join(clone, path), change(readFileSync(join(clone, path), 'utf8')));
}

beforeAll(async () => {
  await sh(PACKAGE_ROOT, 'git ls-files -z | xargs -0 cp --parents -t "$TO"', { TO: clone });
  await sh(clone, 'npm ci --no-audit --no-fund --prefer-offline');
  writeFileSync(join(clone, 'words/en.csv'), blocks('csv')[0].replace('2027-10-31', today));
}, INSTALL_MS);

test(
  'the settings and a route of your own synthesise',
  async () => {
    edit('cdk.json', (text) => {
      const settings = JSON.parse(text);
      return JSON.stringify({ ...settings, context: { ...settings.context, ...JSON.parse(blocks('json')[0]) } });
    });
    const [imports, route] = blocks('js');
    edit('infra/stack.ts', (text) => imports + text.replace(/const backend = .*\n/, (line) => line + route));
    await sh(clone, `npx tsc\n${deploy.replace('npx cdk bootstrap\n', '').replace('deploy', 'synth --quiet')}`);
    const template = readFileSync(join(clone, 'cdk.out/Wickedwords.template.json'), 'utf8');
    for (const text of ['GET /news', 'you@example.com', 'AWS::Budgets::Budget', 'Monthly budget: 10'])
      expect(template).toContain(text);
    expect(await sh(clone, "grep -rl 'Word Club' cdk.out/asset.*")).not.toBe('');
  },
  INSTALL_MS,
);

test("the day's word is set, the check passes, and the export has the games", async () => {
  expect(await sh(clone, readWords)).toContain('pumpkin');
  const server = await spawnServe([], join(clone, 'dist/cli.js'), clone);
  try {
    const api = apiAt(server.url);
    expect((await api.resign(await api.start({ daily: today }))).word).toBe('pumpkin');
    expect(await sh(clone, check, { URL: server.url })).toContain('All is well.');
  } finally {
    await server.stop();
  }
  const table = await startLocalDynamoDb(join(clone, '.wickedwords/dynamodb'));
  await sh(clone, exportData, { ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: table.url, TABLE: LOCAL_TABLE }).finally(
    table.stop,
  );
  const items = readFileSync(join(clone, 'export.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(items).toContainEqual(
    expect.objectContaining({ daily: today, game: expect.objectContaining({ word: 'pumpkin', status: 'lost' }) }),
  );
  expect(items.find(({ pk }) => pk.startsWith('results#')).members).toHaveLength(1);
});
