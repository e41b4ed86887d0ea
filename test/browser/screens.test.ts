// Today, My games and a host's challenges.
import { backendWith } from '../support/backend';
import { chromiumOn, PHONE } from './driving';
import { dateOf } from './steps';

const backend = backendWith({
  'one.txt': 'crushing',
  'my-food.en.txt': 'bread',
  'dated.csv': `Date,Word\n${dateOf(0)},planet`,
});
const newPage = chromiumOn(backend);

async function winDaily(page, daysAgo, misses = '') {
  await page.open(`#daily=${dateOf(daysAgo)}&mode=classic&list=one`);
  await page.isPlayable();
  await page.keyboard.type(`${misses}crushing`);
  await page.hears('You won');
}

async function makeChallenge(page, secret, clue = '') {
  await page.getByLabel('Secret').fill(secret);
  if (clue) await page.getByLabel('Clue').fill(clue);
  await page.button('Make a link').click();
  return page.locator('.made pre').textContent();
}

const textOf = (page) => page.locator('body').innerText();

test('a returning player lands on Today in two API calls, and catches up on a missed day', async () => {
  const page = await newPage(PHONE);
  await winDaily(page, 2, 'z');
  await winDaily(page, 0);
  await page.goto('about:blank');
  const calls = [];
  page.on('request', (request) => request.resourceType() === 'fetch' && calls.push(request.url()));
  const history = page.waitForResponse('**/dailies?*');
  await page.open();
  await history;
  await page.button('Classic 🔥 1 day in a row Won').waitFor();
  await page.sees(/New puzzles in \d+ (hour|minute)/);
  expect([page.url(), calls.length]).toEqual([`${backend.url}/#today`, 2]);
  const days = page.locator('.calendar button');
  expect([await days.count(), await page.locator('.calendar :enabled').count()]).toEqual([28, 7]);
  await page.expectAccessible();

  await days.nth(26).click();
  await page.isPlayable();
  await page.keyboard.type('crushing');
  await page.hears('You won');
  await page.link('Today').click();
  await page.sees('3 days in a row');
  await page.link('My games').click();
  await page.sees('Classic: how many misses your wins took');
  expect(await page.locator('figure li').allTextContents()).toEqual(['0 misses2', '1 miss1']);
  expect(await textOf(page)).not.toContain('crushing');
  await page.expectAccessible();
});

test('Today offers only the modes that can play its list', async () => {
  const page = await newPage({ ...PHONE, locale: 'ru' });
  await page.open('#today');
  await page.waitForFunction(() => document.querySelectorAll('button.daily').length === 2);
  expect(await page.locator('.modes button').count()).toBe(3);
});

test('statistics that fail say so, under a result and on Today, and can be tried again', async () => {
  const page = await newPage(PHONE);
  await page.route('**/players/*', (route) => route.fulfill({ status: 404, json: {} }));
  await winDaily(page, 0);
  await page.locator('.result').getByRole('button', { name: 'Try again' }).waitFor();
  await page.link('Today').click();
  await page.sees('not at this address');
  await page.unrouteAll();
  await page.button('Try again').click();
  await page.getByRole('alert').getByText('not at this address').waitFor({ state: 'detached' });
  await page.sees('Won');
});

test('a review that fails says so, and can be tried again', async () => {
  const page = await newPage(PHONE);
  await page.start({ list: 'one' });
  await page.route('**/review', (route) => route.fulfill({ status: 429, json: {} }));
  await page.giveUp();
  await page.review();
  await page.sees('too busy');
  await page.unrouteAll();
  await page.button('Try again').click();
  await page.sees('No move was made');
});

test('a daily that is lost ends the streak, under its result and in "My games", and its chip has no level', async () => {
  const page = await newPage(PHONE);
  await winDaily(page, 1);
  await page.sees('Daily streak: 1 day');
  await page.open(`#daily=${dateOf(0)}&mode=classic&list=one`);
  await page.giveUp();
  await page.sees('Daily streak: 0 days');
  expect(await page.locator('header .chip .clipped').textContent()).toMatch(/^Daily for .* · Classic · one$/);
  await page.open('#games');
  await page.sees('Best: 1');
  expect(await textOf(page)).toMatch(/Daily streak\s+0 days/);
});

test('the field for chances is clear of Play on a small phone, and a level empties it', async () => {
  const page = await newPage({ ...PHONE, viewport: { width: 375, height: 553 } });
  await page.open('#choose');
  await page.getByRole('radio', { name: 'one' }).waitFor();
  const field = page.getByLabel('Chances');
  const [{ y, height }, play] = [await field.boundingBox(), await page.locator('.in-reach').boundingBox()];
  expect(y + height).toBeLessThanOrEqual(play.y);
  await field.fill('3');
  await page.getByLabel('Hard').check();
  expect(await field.inputValue()).toBe('');
});

test('a player who gave a name for one challenge cannot type another over it', async () => {
  const [setter, pupil] = [await newPage(PHONE), await newPage(PHONE)];
  await setter.open('#challenges');
  await pupil.goto(await makeChallenge(setter, 'first'));
  await pupil.getByLabel('Your name').fill('Amy');
  await pupil.button('Play').click();
  await pupil.isPlayable();
  await pupil.goto(await makeChallenge(setter, 'second'));
  await pupil.button('Play as Amy').waitFor();
  await pupil.link('Someone else').waitFor();
  expect(await pupil.getByLabel('Your name').count()).toBe(0);
});

test('the chip names the game on the board, and a list is called what its owner called it', async () => {
  const page = await newPage(PHONE);
  await page.start({ list: 'my-food' });
  await page.locator('header .chip').click();
  await page.getByLabel('Hard').check();
  await page.getByRole('radio', { name: 'my-food' }).check();
  await page.goBack();
  expect(await page.locator('header .chip .clipped').textContent()).toBe('Classic · my-food');
  await page.open('#challenges');
  expect(await page.locator('[name=language]').inputValue()).toBe('en');
});

test('a list of dated rows offers only its dailies', async () => {
  const page = await newPage(PHONE);
  await page.open('#choose');
  await page.getByRole('radio', { name: 'dated' }).check();
  await page.sees('daily puzzles only');
  expect(await page.button('Play').count()).toBe(0);
  await page.button('Use these words for my dailies').click();
  await page.locator('.daily', { hasText: 'Classic' }).click();
  await page.isPlayable();
  await page.keyboard.type('planet');
  await page.hears('You won');
});

test('the challenge form forgets its clue, tells twins apart, and says what went wrong where it did', async () => {
  const page = await newPage(PHONE);
  await page.open('#challenges');
  await page.getByLabel('Secret').fill('1234');
  await page.button('Make a link').click();
  await page.sees('That secret cannot be played');
  await makeChallenge(page, 'sesame', 'A seed');
  expect(await page.getByLabel('Clue').inputValue()).toBe('');
  await page.getByLabel('Clue').focus();
  await page.keyboard.insertText('x'.repeat(300));
  const link = await makeChallenge(page, 'sesame');
  expect(new Set(await page.locator('summary').allTextContents()).size).toBe(2);

  const newest = page.locator('details', { hasText: 'xxx' });
  await newest.locator('summary').click();
  await newest.getByText('Nobody has finished').waitFor();
  await page.route('**/challenges/**', (route) => route.fulfill({ status: 404, json: {} }));
  const remove = async () => {
    await newest.getByRole('button', { name: 'Delete', exact: true }).click();
    await page.button('Delete it').click();
  };
  await remove();
  await newest.getByText('not at this address').waitFor();
  await page.unrouteAll();
  await remove();
  await newest.waitFor({ state: 'detached' });
  expect(await textOf(page)).not.toContain(link);

  await page.goto(`${link}).`);
  await page.sees('This challenge is gone');
  await page.expectAccessible();
});
