// What a visitor costs the backend, and what an open page does when the owner deploys again.
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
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

/** Gives the bin of a release with another style sheet, whose two scripts each leave a mark when they run. */
function nextRelease() {
  const root = folderWith();
  cpSync(DIST, join(root, 'dist'), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  const read = (name) => readFileSync(join(root, 'dist/lambdas/site', name), 'utf8');
  const { scriptsVersion } = JSON.parse(read('built-page.json'));
  const write = (name, text) =>
    writeFileSync(join(root, 'dist/lambdas/site', name), text.replaceAll(scriptsVersion, 'next'));
  const page = JSON.parse(read('built-page.json'));
  const script = `window.nextPage = true;${page.script}`;
  write('built-page.json', JSON.stringify({ ...page, script, style: `${page.style}h1{opacity:.9}` }));
  write('device.js', `window.nextDevice = true;${read('device.js')}`);
  write('service-worker.js', read('service-worker.js'));
  return join(root, 'dist/cli.js');
}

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
