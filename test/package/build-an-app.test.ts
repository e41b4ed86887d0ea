// Follows the guide with its own commands and files, and plays the app in a browser.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { listen } from '../../dev-server/listen';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { launchChromium } from '../../tools/harness/chromium';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { INSTALL_MS, packedTarball, sh, snippets } from './manual';

const GUIDE = ['docs/build-an-app.md'];
const folder = folderWith();
const running = [];
afterAll(() => Promise.all(running.map((service) => service.stop())));

test(
  'the app plays the daily, shows a streak and a league, and falls back to the device',
  async () => {
    const [install, , bundle] = snippets('bash', GUIDE);
    const tarball = await packedTarball();
    copyFileSync(tarball, join(folder, basename(tarball)));
    await sh(folder, `${install}npm install @types/react @types/react-dom`);
    const backend = await spawnServe([], join(folder, 'node_modules/.bin/wickedwords'), folder);
    running.push(backend);
    for (const code of snippets('tsx', GUIDE)) {
      writeFileSync(join(folder, /^\/\/ (\S+)/.exec(code)[1]), code.replace('http://127.0.0.1:3000', backend.url));
    }
    await sh(folder, '"$TSC" --strict --noEmit --skipLibCheck --module preserve --jsx react-jsx main.tsx', {
      TSC: join(PACKAGE_ROOT, 'node_modules/.bin/tsc'),
    });
    await sh(folder, bundle.replace(/ --serve.*/, ''));
    const site = await listen(
      createServer(({ url }, response) => {
        const isScript = url.endsWith('.js');
        response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
        response.end(readFileSync(join(folder, isScript ? url : 'index.html')));
      }),
    );
    const browser = await launchChromium();
    running.push(site, { stop: () => browser.close() });

    async function visitAndJoin(name, code) {
      const page = await browser.newPage();
      await page.goto(site.url);
      for (const [typed, answer] of [
        ['nope', 'No room has this code'],
        [code, `${name} won 0`],
      ]) {
        await page.getByPlaceholder('Your name').fill(name);
        await page.getByPlaceholder('code').fill(typed);
        await page.getByText('Join or start').click();
        await page.getByText(answer).waitFor();
      }
      await page.getByText('No room has this code').waitFor({ state: 'hidden' });
      return page;
    }
    const first = await visitAndJoin('Row 1', '');
    const second = await visitAndJoin('Row 2', (await first.locator('h2').innerText()).replace('League ', ''));
    const post = async (path, body) =>
      (await fetch(backend.url + path, { method: 'POST', body: JSON.stringify(body) })).json();
    const { id } = await post('/games', { daily: new Date().toLocaleDateString('sv') });
    const { word } = await post(`/games/${id}/resignation`, { turn: 0 });
    for (const name of new Set(word)) await second.getByRole('button', { name, exact: true }).click();
    await second.getByText('Streak: 1').waitFor();
    await second.getByText('1. Row 2 won 1').waitFor();

    await backend.stop();
    await second.reload();
    await second.getByText('Chances: 8. Streak: 0.').waitFor();
    expect(await second.locator('h1').innerText()).toMatch(/^_( _)+$/);
  },
  INSTALL_MS,
);
