import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { nextRelease } from '../support/next-release';
import { chromiumOn } from './driving';
import { NO_WORKER, newTab, playerOf } from './steps';

const backend = {};
const newPage = chromiumOn(backend);

/** The address stays the same, so the browser keeps its storage. */
async function deploy({ data = folderWith(), words = folderWith(), bin } = {}) {
  await backend.stop?.();
  const port = backend.url ? new URL(backend.url).port : '0';
  Object.assign(backend, await spawnServe(['--port', port, '--data', data, '--words', words], bin), { data });
}
afterAll(() => backend.stop());

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("a first visit makes at most 7 calls, the worker's included", async () => {
  await deploy();
  const page = await newPage();
  await page.open();
  await page.isPlayable();
  await isControlled(page);
  await backend.stop();
  const calls = backend.output().match(/\b(GET|HEAD|POST) \/[^"]*/g);
  expect(calls.join()).toContain('device.js');
  expect(calls.slice(7)).toEqual([]);
});

test("a tab that was left open across a deploy never runs the other release's code", async () => {
  await deploy();
  const old = await newPage();
  await old.open('#today');
  await isControlled(old);
  await old.evaluate(() => {
    window.hasNewWorker = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
    });
  });
  await deploy({ data: backend.data, bin: nextRelease() });
  // A cold start on a busy machine could outlast the worker's patience.
  await fetch(backend.url);
  await (await newTab(old, backend)).open('#today');
  await old.evaluate('hasNewWorker');

  await old.link('Quizzes and leagues').click();
  await old.sees('Join with a code');
  await old.open('#start=00000000-0000-4000-8000-000000000000&on=device');
  await old.sees('could not be loaded');
  expect(await old.evaluate('window.nextDevice')).toBeUndefined();

  await old.button('Try again').click();
  await old.sees('Played on this device');
  expect(await old.evaluate('window.nextPage')).toBe(true);
  expect(await old.evaluate('window.nextDevice')).toBe(true);
});

test('a player whom the backend has lost is replaced, and gets the old ID back with the old data', async () => {
  await deploy();
  const { data } = backend;
  const page = await newPage(NO_WORKER);
  await page.start({});
  const first = await playerOf(page);

  await deploy();
  await page.start({});
  expect(await playerOf(page)).not.toBe(first);

  await deploy({ data });
  await page.link('Today').click();
  await page.sees(/^Play$/);
  expect(await playerOf(page)).toBe(first);
});

test("Today moves to a list that exists when the owner removes that of the player's dailies", async () => {
  await deploy({ words: folderWith({ 'gone.txt': 'crushing' }) });
  const page = await newPage(NO_WORKER);
  const classic = page.locator('.daily', { hasText: 'Classic' });
  await page.open('#choose');
  await page.getByRole('radio', { name: 'gone' }).check();
  await page.link('Today').click();
  await classic.click();
  await page.isPlayable();
  expect(page.url()).toContain('list=gone');
  await page.link('Today').click();

  await deploy({ data: backend.data });
  await page.reload();
  await classic.click();
  await page.isPlayable();
  expect(page.url()).toContain('list=en');
});
