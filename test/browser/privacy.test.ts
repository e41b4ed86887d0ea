// The owner's privacy notice, and a player's way to delete their data.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { outOfView, SHORT_PHONE } from './looks';
import { dailyOf, playerOf, solve } from './steps';

const NOTICE = 'https://example.com/privacy?a=1&b=2';
const backend = backendWith({ 'one.txt': 'crushing' }, ['--site-privacy-url', NOTICE]);
const newPage = chromiumOn(backend);

test('the privacy link is on each screen but a game in play, which it does not make scroll', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.start({ list: 'one' });
  expect(await outOfView(page, '.keys button, .controls > button')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(SHORT_PHONE.viewport.height);
  await page.giveUp();
  expect(await page.link('Privacy').getAttribute('href')).toBe(NOTICE);
  for (const address of ['#games', '#rooms', '#today', '#players']) {
    await page.open(address);
    expect(await page.link('Privacy').getAttribute('href')).toBe(NOTICE);
  }
  await page.expectAccessible();
});

test('"Delete my data" asks first, keeps all if it fails, and then leaves nothing here or on the backend', async () => {
  const { challenge, key } = (await backend.post('/challenges', { secret: 'sesame' })).body;
  const page = await newPage(SHORT_PHONE);
  await page.open(`#challenge=${challenge}`);
  await page.getByLabel('Your name').fill('Amelia');
  await page.button('Play').click();
  await solve(page, 'sesame');
  await page.open(dailyOf('one'));
  await solve(page, 'crushing');
  await page.open('#challenges');
  await page.getByLabel('Secret').fill('walnut');
  await page.button('Make a link').click();
  const own = (await page.locator('.made pre').textContent()).split('#challenge=')[1];
  await page.expectAccessible();
  const player = await playerOf(page);
  const results = async () => (await backend.get(`/challenges/${challenge}/results?key=${key}`)).text;
  expect(await results()).toContain('Amelia');

  await page.open('#games');
  await page.context().setOffline(true);
  await page.button('Delete my data').click();
  await page.expectAccessible();
  await page.button('Delete it').press('Enter');
  await page.locator('.card', { hasText: 'This player' }).getByText('You may be offline.').waitFor();
  await page.expectAccessible();
  expect(await playerOf(page)).toBe(player);

  await page.context().setOffline(false);
  await page.button('Delete my data').press('Enter');
  await page.button('Delete it').press('Enter');
  await page.sees('Who is playing?');
  await page.expectAccessible();
  expect((await backend.get(`/players/${player}`)).status).toBe(404);
  expect((await backend.get(`/challenges/${own}/results`)).status).toBe(404);
  expect(await results()).not.toContain('Amelia');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    new RegExp(`Amelia|walnut|sesame|crushing|${player}`),
  );
});
