import { chromium } from 'playwright-core';
import { findChromium } from '../../tools/harness/chromium';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { nextRelease } from '../support/next-release';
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
