// The backend is the truth about games, streaks and results, whatever copies a device has.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { dailyOf, dateOf, NO_WORKER, newPlayer, newTab, openLinkOf, playerOf, solve, textOf } from './steps';

const backend = backendWith({ 'one.txt': 'tale' });
const newPage = chromiumOn(backend);
const DAILY = dailyOf('one');

const classicDaily = (page, text) => page.locator('.daily', { hasText: 'Classic' }).filter({ hasText: text });
const section = (page, name) => page.locator('section', { has: page.getByRole('heading', { name }) });

async function winDaily(player, daysAgo) {
  await backend.play(await backend.start({ player, list: 'one', daily: dateOf(daysAgo) }), ['tale']);
}

async function playTenGames(player) {
  for (let game = 0; game < 10; game++) await backend.resign(await backend.start({ player, list: 'one' }));
}

async function openInNewTab(page, address) {
  const tab = await newTab(page, backend);
  await tab.open(address);
  return tab;
}

test("the streak grows when a daily's last letter arrives after the player has gone to Today", async () => {
  const player = await newPlayer(backend);
  await winDaily(player, 1);
  const page = await newPage(NO_WORKER);
  await openLinkOf(page, player);
  // Interception comes on a moment after the first route is set.
  await page.route('**/never', (route) => route.abort());
  await classicDaily(page, '1 day in a row').click();
  await page.isPlayable();
  await page.keyboard.type('tal');
  await page.hears('l: hit');

  const held = new Promise((resolve) => page.route('**/guesses', resolve));
  await page.keyboard.type('e');
  const lastLetter = await held;
  await page.link('Today').click();
  await classicDaily(page, '1 day in a row').waitFor();
  await lastLetter.continue();
  await classicDaily(page, /2 days in a row.*Won/).waitFor();
});

test('Today says that the player\'s call is slow or has failed, and offers no "Play" meanwhile', async () => {
  const player = await newPlayer(backend);
  await winDaily(player, 0);
  const page = await newPage(NO_WORKER);
  await openLinkOf(page, player);
  let fail;
  const failing = new Promise((resolve) => {
    fail = resolve;
  });
  await page.route('**/players/**', (route) => failing.then(() => route.fulfill({ status: 403 })));
  await page.reload();
  await page.sees('Loading…');
  expect(await page.locator('.daily', { hasText: /Play$/ }).count()).toBe(0);
  expect(await page.locator('.calendar [aria-label$=": Play"]').count()).toBe(0);

  fail();
  await page.sees('will not let the game through');
  expect(await page.locator('.daily', { hasText: /Play$/ }).count()).toBe(0);
  await page.unroute('**/players/**');
  await page.button('Try again').first().click();
  await classicDaily(page, /1 day in a row.*Won/).waitFor();
});

test('a lost daily is still Lost after ten games on another device', async () => {
  const page = await newPage(NO_WORKER);
  await page.open('#choose');
  await page.getByRole('radio', { name: /\bone$/ }).check();
  await page.open(DAILY);
  await page.giveUp();
  await playTenGames(await playerOf(page));
  await classicDaily(await openInNewTab(page, '#today'), 'Lost').waitFor();
});

test.each([
  ['at once', async () => undefined],
  ['ten games later', playTenGames],
])('a game that was won on another device is not in progress %s', async (when, playOn) => {
  const page = await newPage(NO_WORKER);
  await page.start({ list: 'one' });
  await page.keyboard.type('e');
  await page.hears('e: hit');
  await backend.play(await page.stored(), ['tale']);
  await playOn(await playerOf(page));
  await page.open('#games');
  await section(page, 'In progress').getByText('None just now').waitFor();
  if (when === 'at once') await page.getByRole('link', { name: /tale Won/ }).waitFor();
  expect(await textOf(page)).not.toContain('___e');
});

test('the bare address opens a newer game from another device', async () => {
  const page = await newPage(NO_WORKER);
  await page.start({ list: 'one' });
  const newer = await backend.start({ player: await playerOf(page), list: 'one' });
  const tab = await openInNewTab(page);
  await tab.isPlayable();
  expect(tab.url()).toContain(newer.id);
});

test('the bare address opens Today after the daily, and not the untouched first game', async () => {
  const page = await newPage(NO_WORKER);
  await page.open();
  await page.isPlayable();
  await page.open(DAILY);
  await page.sees('Daily for');
  await solve(page, 'tale');
  const tab = await openInNewTab(page);
  await tab.waitForURL(/#today$/);
  await tab.sees('Daily puzzles');
});
