// Follows the guide in a copy of the checkout. Synthesis stands in for the deploy, and local parts for AWS.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from '../support/api';
import { folderWith } from '../support/folders';
import { followStepsForTrouble, INSTALL_MS, sh, snippets } from './manual';

const blocks = (language) => snippets(language, ['docs/run-your-site.md']);
const [readWords, deploy, check] = blocks('bash');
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
    const { Resources } = JSON.parse(template);
    const news = Object.values(Resources).find(({ Properties }) => Properties?.Code?.ZipFile?.includes('Pumpkin'));
    expect(Resources[news.Properties.LoggingConfig.LogGroup.Ref].DeletionPolicy).toBe('Delete');
    // Lambda's default role could create the log group again after it has been deleted.
    const role = Resources[news.Properties.Role['Fn::GetAtt'][0]];
    expect(role.Properties.ManagedPolicyArns).toBeUndefined();
    expect(await sh(clone, "grep -rl 'Word Club' cdk.out/asset.*")).not.toBe('');
  },
  INSTALL_MS,
);

test("the day's word is set, the check passes, the steps for trouble work, and Git sees none of their files", async () => {
  await sh(clone, "git init --quiet && git add --all -- . ':!words/en.csv'");
  expect(await sh(clone, readWords)).toContain('pumpkin');
  const server = await spawnServe([], join(clone, 'dist/cli.js'), clone);
  try {
    const api = apiAt(server.url);
    expect((await api.resign(await api.start({ daily: today }))).word).toBe('pumpkin');
    expect(await sh(clone, check, { URL: server.url })).toContain('All is well.');
    await followStepsForTrouble(clone, server);
  } finally {
    await server.stop();
  }
  expect(await sh(clone, 'git ls-files --others --exclude-standard')).toBe('');
});
