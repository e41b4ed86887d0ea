import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from '../support/api';
import { fileWith, folderWith } from '../support/folders';
import { wordsIn } from '../support/site';
import { chromiumOn, PHONE } from './driving';

const backend = {};
const newPage = chromiumOn(backend);
const data = folderWith();
const words = folderWith({ 'en.txt': 'zzsecret' });

/** At the same address each time. With none running, the browser and its worker are truly cut off. */
async function deploy(bin, ...options) {
  const port = backend.url ? new URL(backend.url).port : '0';
  const server = await spawnServe(['--port', port, '--data', data, '--words', words, ...options], bin);
  Object.assign(backend, server, apiAt(server.url));
}
beforeEach(() => deploy());
afterEach(() => backend.stop());

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
/** No new worker is on its way in. */
const hasSettled = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active.state === 'activated';
  });
const keptWords = async (page) =>
  wordsIn(
    await page.evaluate(async () => (await caches.match('device.js', { ignoreVary: true, ignoreSearch: true })).text()),
  );

test('after one visit a whole game is played with no network, and then a redeploy arrives', async () => {
  const page = await newPage(PHONE);
  await page.open();
  await page.isPlayable();
  await isControlled(page);
  const address = page.url();
  await backend.stop();

  await page.goto('about:blank');
  await page.open();
  await page.button('z').click();
  await page.sees('waiting to be sent: z');
  await page.expectAccessible();
  await page.link('Today').click();
  await page.button('Wicked').click();
  await page.button('Play on this device').click();
  await page.sees('Played on this device');
  // Easy Wicked plays a random key for free, so the test cannot name the key that it taps.
  await page.locator('.keys [aria-disabled=false]').first().click();
  await page.hears(/: (hit|miss)\./);
  await page.reload();
  await page.hears(/: (hit|miss)\./);
  await page.keyboard.type('qzxjkvbwfypgmhcdultsnraioe');
  await page.hears('The word was');
  await page.review();
  await page.sees('At first');
  await page.link('Today').click();
  await page.link('My games').click();
  await page.getByRole('link', { name: /Wicked .* on this device/ }).waitFor();
  await page.expectAccessible();
  await page.open('#choose');
  await page.sees('Choose a game');
  await page.open('#challenges');
  await page.sees('Secret word or phrase');

  const [blocked] = (await keptWords(page)).split('\t');
  await page.goto(address);
  await page.sees('waiting to be sent');
  await deploy(undefined, '--site-title', 'Second edition', '--blocked-words', fileWith(blocked));
  await page.hears('z: hit');
  // A cold start on a busy machine could outlast the worker's patience.
  await fetch(backend.url);
  await page.reload();
  expect(await page.title()).toContain('Second edition');

  // The copy for offline play follows.
  while ((await keptWords(page)).startsWith(`${blocked}\t`)) await page.waitForTimeout(200);
  while (!(await hasSettled(page))) await page.waitForTimeout(200);
  await backend.stop();
  await page.reload();
  expect(await page.title()).toContain('Second edition');
});

test("it can be installed, and keeps only its own files and the package's words, fetched once a game is playable", async () => {
  const page = await newPage();
  const held = new Promise((resolve) => page.route('**/games', resolve));
  await page.open();
  const start = await held;
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  await start.continue();
  await isControlled(page);
  await page.giveUp();
  await page.review();
  await page.sees('No move was made');

  const kept = await page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );
  expect(kept.map((url) => new URL(url).pathname).sort()).toEqual(['/', '/device.js']);
  expect((await page.stored()).word).toBe('zzsecret');
  const lines = (await keptWords(page)).split('\n');
  const own = new Set(readFileSync(join(DIST, 'words/en.txt'), 'utf8').split('\n'));
  expect(lines.length).toBeGreaterThan(1500);
  expect(lines.filter((line) => !own.has(line))).toEqual([]);

  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test("a new device that has only opened a player's link opens again with no network", async () => {
  const page = await newPage(PHONE);
  await page.open(`#player=${'a'.repeat(22)}`);
  await isControlled(page);
  await backend.stop();
  await page.reload();
  await page.sees('Daily puzzles');
});
