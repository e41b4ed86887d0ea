// The page says what really happened.
import { backendWith } from '../support/backend';
import { chromiumOn, PHONE } from './driving';
import { SHORT_PHONE } from './looks';
import { dailyOf, dateOf, newPlayer, solve } from './steps';

const backend = backendWith({ 'one.txt': 'crushing' });
const newPage = chromiumOn(backend);

test.each([
  ['lost', (page) => page.giveUp(), 'You did not win today’s puzzle.'],
  ['only begun', (page) => page.isPlayable(), 'Win today’s daily to start a streak.'],
])("a missed day that is won while today's is %s says why there is no streak", async (_, playToday, reason) => {
  const page = await newPage(SHORT_PHONE);
  await page.open(dailyOf('one'));
  await playToday(page);
  await page.open(`#daily=${dateOf(2)}&mode=classic&list=one`);
  await page.sees('This daily is from an earlier day.');
  await solve(page, 'crushing');
  expect(await page.locator('.streak').textContent()).toContain(reason);
  await page.expectAccessible();
});

test("when a filter answers the page with 403, the device's own copy opens and plays", async () => {
  const page = await newPage(PHONE);
  await page.open('#today');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const blocked = [];
  await page.context().route('**/*', (route) => {
    blocked.push(route.request().url());
    return route.fulfill({ status: 403, contentType: 'text/html', body: '<h1>Games are blocked</h1>' });
  });
  await page.reload();
  expect(blocked).toContain(`${backend.url}/`);
  await page.button('Wicked').click();
  await page.sees('will not let the game through');
  await page.button('Play on this device').press('Enter');
  await page.sees('Played on this device');
});

test('a network that hangs gets "Play on this device" within ten seconds', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.clock.install();
  await page.open('#today');
  await page.route(/\/(players|games)/, () => {});
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.button('Wicked').click();
  await page.sees('Shuffling the words');
  // Three of the ten seconds may have gone on waiting for the page itself.
  await page.clock.runFor(7000);
  await page.button('Play on this device').waitFor();
  await page.clock.resume();
  await page.expectAccessible();
  await page.button('Play on this device').press('Enter');
  await page.sees('Played on this device');
});

test('a change of language with no network gives the cause', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.open('#today');
  await page.getByLabel('Language of this page').selectOption('es');
  await page.context().setOffline(true);
  await page.button('✓ Español').click();
  await page.locator('.language-picker').getByText('You may be offline.').waitFor();
  await page.expectAccessible();
});

test.each([21, 5])("a player's link that was cut to %i characters says so", async (length) => {
  const page = await newPage(SHORT_PHONE);
  await page.open(`#player=${(await newPlayer(backend)).slice(0, length)}`);
  await page.button('Yes, it is me').click();
  expect(await page.locator('.notice p').textContent()).toContain('Part of that link is missing');
});
