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
let backend;
let site;
let browser;
afterAll(() => Promise.all(running.map((service) => service.stop())));

beforeAll(async () => {
  const [install, , bundle] = snippets('bash', GUIDE);
  const tarball = await packedTarball();
  copyFileSync(tarball, join(folder, basename(tarball)));
  await sh(folder, `${install}npm install @types/react @types/react-dom`);
  backend = await spawnServe([], join(folder, 'node_modules/.bin/wickedwords'), folder);
  running.push(backend);
  for (const code of snippets('tsx', GUIDE)) {
    writeFileSync(join(folder, /^\/\/ (\S+)/.exec(code)[1]), code.replace('http://127.0.0.1:3000', backend.url));
  }
  await sh(folder, '"$TSC" --strict --noEmit --skipLibCheck --module preserve --jsx react-jsx main.tsx', {
    TSC: join(PACKAGE_ROOT, 'node_modules/.bin/tsc'),
  });
  await sh(folder, bundle.replace(/ --serve.*/, ''));
  site = await listen(
    createServer(({ url }, response) => {
      const isScript = url.endsWith('.js');
      response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
      response.end(readFileSync(join(folder, isScript ? url : 'index.html')));
    }),
  );
  browser = await launchChromium();
  running.push(site, { stop: () => browser.close() });
}, INSTALL_MS);

async function visit() {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByText('Chances: 8').waitFor();
  return page;
}

async function visitAndJoin(name, code) {
  const page = await visit();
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

const keyOf = (page, name) => page.getByRole('button', { name, exact: true });
const playerOf = (page) => page.evaluate(() => localStorage.getItem('player'));
const get = async (path) => (await fetch(backend.url + path)).json();
const gameOf = async (page) => get(`/games/${(await get(`/players/${await playerOf(page)}`)).games[0].id}`);
const shows = (page, name) => keyOf(page, name).and(page.locator(':disabled')).waitFor();

async function pressWithNoAnswer(page, names, lose) {
  await page.route('**/guesses', lose);
  for (const name of names) await keyOf(page, name).click();
  await page.getByText('Cannot reach').waitFor();
  await page.getByText(`Moves waiting: ${names.length}`).waitFor();
}

test('the app plays the daily, and shows a streak and a league', async () => {
  const first = await visitAndJoin('Row 1', '');
  const second = await visitAndJoin('Row 2', (await first.locator('h2').innerText()).replace('League ', ''));
  const post = async (path, body) =>
    (await fetch(backend.url + path, { method: 'POST', body: JSON.stringify(body) })).json();
  const { id } = await post('/games', { daily: new Date().toLocaleDateString('sv') });
  const { word } = await post(`/games/${id}/resignation`, { turn: 0 });
  for (const name of new Set(word)) await second.getByRole('button', { name, exact: true }).click();
  await second.getByText('Streak: 1').waitFor();
  await second.getByText('1. Row 2 won 1').waitFor();
});

test('a move whose answer is lost waits, and is played once', async () => {
  const page = await visit();
  await pressWithNoAnswer(page, ['q'], (route) => route.fetch().then(() => route.abort()));
  expect((await gameOf(page)).guesses).toEqual(['q']);
  await page.unroute('**/guesses');
  await page.getByText('Send again').click();
  await shows(page, 'q');
  await page.getByText('Moves waiting').waitFor({ state: 'hidden' });
  expect((await gameOf(page)).guesses).toEqual(['q']);
});

test('moves that are waiting at a reload are played after it', async () => {
  const page = await visit();
  await pressWithNoAnswer(page, ['q', 'z'], (route) => route.abort());
  await page.goto('about:blank');
  await page.unroute('**/guesses');
  await page.goto(site.url);
  await shows(page, 'z');
  expect((await gameOf(page)).guesses).toEqual(['q', 'z']);
});

test('a waiting move that another device has overtaken is announced', async () => {
  const page = await visit();
  await pressWithNoAnswer(page, ['q'], (route) => route.abort());
  const body = JSON.stringify({ turn: 0, guess: 'z' });
  await fetch(`${backend.url}/games/${(await gameOf(page)).id}/guesses`, { method: 'POST', body });
  await page.unroute('**/guesses');
  await page.getByText('Send again').click();
  await page.getByText('Moves not played: 1').waitFor();
  await keyOf(page, 'OK').click();
  await page.getByText('Moves not played').waitFor({ state: 'hidden' });
});

test('a player whom the backend no longer knows is replaced, and plays on the backend', async () => {
  const page = await visit();
  await fetch(`${backend.url}/players/${await playerOf(page)}`, { method: 'DELETE' });
  await page.reload();
  await keyOf(page, 'q').click();
  await shows(page, 'q');
  expect((await gameOf(page)).guesses).toEqual(['q']);
  expect(await page.getByText('on your device').count()).toBe(0);
});

test('with no backend the game is on the device, the app says so, and the player is kept', async () => {
  const page = await visit();
  const player = await playerOf(page);
  await page.route(`${backend.url}/**`, (route) => route.abort());
  await page.reload();
  await page.getByText('This game is on your device').waitFor();
  await keyOf(page, 'q').click();
  await shows(page, 'q');
  expect(await playerOf(page)).toBe(player);
});
