// An installed page has a window and a profile of its own, and is closed while the owner deploys.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { findChromium } from '../../tools/harness/chromium';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { withShorthand } from './driving';

const [data, words, profile] = [folderWith(), folderWith(), folderWith()];
const backend = {};
let browser;
afterEach(async () => {
  await browser?.close();
  await backend.stop();
});

async function deploy(bin) {
  const port = backend.url ? new URL(backend.url).port : '0';
  Object.assign(backend, await spawnServe(['--port', port, '--data', data, '--words', words], bin));
  // A cold start on a busy machine could outlast the worker's patience.
  await fetch(backend.url);
}

/** Gives the bin of a release whose page and whose script for the device each leave a mark when they run. */
function nextRelease() {
  const root = folderWith();
  cpSync(DIST, join(root, 'dist'), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  const pathOf = (name) => join(root, 'dist/lambdas/site', name);
  const { scriptsVersion } = JSON.parse(readFileSync(pathOf('built-page.json'), 'utf8'));
  const edit = (name, change) =>
    writeFileSync(pathOf(name), change(readFileSync(pathOf(name), 'utf8').replaceAll(scriptsVersion, 'next')));
  edit('built-page.json', (text) => text.replace('"script":"', '$&window.nextPage = true;'));
  edit('device.js', (text) => `window.nextDevice = true;${text}`);
  edit('service-worker.js', (text) => text);
  return join(root, 'dist/cli.js');
}

/** Closes the browser, and opens the page in an app's window. */
async function launch() {
  await browser?.close();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: [`--app=${backend.url}/`],
    ignoreDefaultArgs: ['about:blank'],
    locale: 'en-GB',
  });
  browser.setDefaultTimeout(60_000);
  return withShorthand(browser.pages()[0], backend);
}

async function marksOfOfflineGame(page) {
  await page.link('Today').click();
  await page.button('Wicked').press('Enter');
  await page.button('Play on this device').press('Enter');
  await page.sees('Played on this device');
  return page.evaluate('[window.nextPage, window.nextDevice]');
}

test('an installed page gets a new release whole at its next launch, with its game, and keeps it for offline play', async () => {
  await deploy();
  let page = await launch();
  await page.isPlayable();
  expect(await page.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(true);
  await page.keyboard.type('e');
  await page.hears('e: ');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await browser.close();
  await backend.stop();

  await deploy(nextRelease());
  page = await launch();
  await page.hears('e: ');
  expect(await page.evaluate('window.nextPage')).toBe(true);
  const hasOnlyNext = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
      const hasScript = await caches.match('device.js?version=next', { ignoreVary: true });
      return Boolean(hasScript) && !installing && !waiting && active.state === 'activated';
    });
  while (!(await hasOnlyNext())) await page.waitForTimeout(100);

  await backend.stop();
  page = await launch();
  await page.hears('e: ');
  expect(await marksOfOfflineGame(page)).toEqual([true, true]);
});
