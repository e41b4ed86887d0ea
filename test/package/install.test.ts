// The package as a user gets it. This needs the npm registry, and so is no part of `npm test`.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { devDependencies } from '../../package.json';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { followStepsForTrouble, INSTALL_MS, packedTarball, sh, snippets } from './manual';

const SOURCES = {
  tarball: packedTarball,
  'git URL': () => `git+${pathToFileURL(PACKAGE_ROOT)}`,
};

describe.each(Object.keys(SOURCES))('installed from a %s', (source) => {
  const folder = folderWith({ 'package.json': '{}' });
  const install = (packages) =>
    sh(folder, 'npm install --no-audit --no-fund --prefer-offline $PACKAGES', { PACKAGES: packages });
  const atServer = (code) => code.replaceAll('http://127.0.0.1:3000', server.url);
  let server;

  beforeAll(async () => {
    await install(await SOURCES[source]());
    cpSync(join(PACKAGE_ROOT, 'words'), join(folder, 'words'), { recursive: true });
    server = await spawnServe([], join(folder, 'node_modules/.bin/wickedwords'), folder);
  }, INSTALL_MS);
  afterAll(() => server?.stop());

  test('it serves and plays, with no CDK installed', async () => {
    expect(existsSync(join(folder, 'node_modules/aws-cdk-lib'))).toBe(false);
    expect(await sh(folder, atServer('npx wickedwords check http://127.0.0.1:3000'))).toContain('All is well.');
  });

  test("the docs' shell examples run", async () => {
    const examples = snippets('sh').filter((code) => !code.includes('npm ci'));
    expect(examples.length).toBeGreaterThan(2);
    for (const code of examples) expect(await sh(folder, atServer(code))).not.toBe('');
  });

  test('the engine and the clients load with require', async () => {
    const script =
      "console.log(typeof require('wickedwords').playMove, typeof require('wickedwords/client').createClient, typeof require('wickedwords/local').createLocalClient)";
    expect(await sh(folder, 'node -e "$SCRIPT"', { SCRIPT: script })).toBe('function function function\n');
  });

  test('en-compact is under 60 KB gzipped, with its clues, levels and capitals', () => {
    const path = join(folder, 'node_modules/wickedwords/dist/lists/en-compact.js');
    expect(gzipSync(readFileSync(path)).length).toBeLessThan(60_000);
    const { byLength, levels, spellings } = require(path);
    expect(byLength.get(6).get('monday')).toMatch(/school week/);
    expect([levels.get('monday'), spellings.get('monday')]).toEqual(['easy', 'Monday']);
  });

  test('an app imports the everyday Spanish words, and an easy game has a clue', async () => {
    const script = `import { createLocalClient } from 'wickedwords/local';
      import es from 'wickedwords/lists/es';
      const { state } = await createLocalClient({ lists: { es } }).start({ list: 'es', level: 'easy' });
      console.log(state.alphabet.includes('ñ'), typeof state.clue);`;
    expect(await sh(folder, 'node --input-type=module -e "$SCRIPT"', { SCRIPT: script })).toBe('true string\n');
  });

  test("the docs' on-device example bundles for a browser with no polyfill, and with one list only", async () => {
    const contents = snippets('ts').find((code) => code.includes('lists/en-animals'));
    const stdin = { contents, loader: 'ts', resolveDir: folder };
    const { metafile } = buildSync({
      stdin,
      bundle: true,
      platform: 'browser',
      format: 'esm',
      write: false,
      metafile: true,
    });
    expect(Object.keys(metafile.inputs).filter((path) => path.includes('/lists/'))).toHaveLength(1);
  });

  test(
    "the docs' TypeScript examples type-check and print what they say, and the CDK app synthesises",
    async () => {
      await install(['aws-cdk-lib', 'constructs'].map((name) => `${name}@${devDependencies[name]}`).join(' '));
      const examples = snippets('ts');
      for (const [index, code] of examples.entries())
        writeFileSync(join(folder, `example${index}.mts`), atServer(code));
      cpSync(join(__dirname, 'typed-client.mts'), join(folder, 'typed-client.mts'));
      await sh(folder, '"$TSC" --strict --skipLibCheck --module nodenext --target es2022 *.mts', {
        TSC: join(PACKAGE_ROOT, 'node_modules/.bin/tsc'),
      });

      for (const [index, code] of examples.entries()) {
        const promised = [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
        expect(await sh(folder, `node example${index}.mjs`, { CDK_OUTDIR: 'cdk.out' })).toBe(promised);
      }
      expect(readFileSync(join(folder, 'cdk.out/MyGame.template.json'), 'utf8')).toContain('POST /games/{id}/guesses');
    },
    INSTALL_MS,
  );

  // This test comes last, because it stops the server.
  test("the guide's steps for trouble work, with no AWS SDK installed", async () => {
    expect(existsSync(join(folder, 'node_modules/@aws-sdk'))).toBe(false);
    await followStepsForTrouble(folder, server);
  });
});
