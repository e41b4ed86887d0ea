// No tap or key goes astray, and no setting or typed letter is lost on the way between screens.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { NARROW_PHONE, outOfView, SHORT_PHONE } from './looks';
import { dailyOf, dateOf, NO_WORKER } from './steps';

const backend = backendWith({
  'one.txt': 'crushing',
  'phrase.txt': 'the quick brown fox jumps over a lazy dog',
});
const newPage = chromiumOn(backend);

const rowOf = async (page) =>
  (await page.locator('[aria-current=step] .slice').allTextContents()).join('').replaceAll('blank', '_');

test.each([
  ['an ordinary game', (page) => page.start({ list: 'one' })],
  ['a daily', (page) => page.open(dailyOf('one'))],
])('just after %s ends, no key has become a button, and then the buttons work', async (_, open) => {
  const page = await newPage({ ...SHORT_PHONE, viewport: { width: 390, height: 750 } });
  await open(page);
  await page.isPlayable();
  await page.keyboard.type('crushin');
  await page.hears('n: hit');
  const keys = await page.$$eval('.keys button', (all) => all.map((key) => key.getBoundingClientRect().toJSON()));
  // The guard is an animation, which is held still here and moved on by hand.
  await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.button('g').tap();
  await page.button('How it went').waitFor();
  const pressableAfter = (ms) =>
    page.evaluate(
      ([boxes, time]) => {
        for (const animation of document.getAnimations()) animation.currentTime = time;
        const under = boxes.map(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2));
        return [...new Set(under.flatMap((one) => one?.closest('button, a')?.textContent ?? []))];
      },
      [keys, ms],
    );
  expect(await pressableAfter(800)).toEqual([]);
  expect(await pressableAfter(1500)).not.toEqual([]);
});

test('Hint on the last chance gives its reason, which leaves the chances in view and can be closed', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.start({ list: 'one', maxMisses: 1 });
  await page.getByRole('button', { name: 'Hint' }).tap({ force: true });
  await page.sees('You cannot take a hint on your last chance.');
  expect(await outOfView(page, '.chances .tally')).toEqual([]);
  await page.expectAccessible();
  await page.button('Close this message').tap();
  expect(await page.getByRole('alert').textContent()).toBe('');
});

test.each([
  ['Wicked', (page) => page.start({ mode: 'wicked' })],
  ['the Wicked daily', (page) => page.open(`#daily=${dateOf()}&mode=wicked&list=en`)],
])('in %s a notice leaves the chances in view, and comes back with the next move', async (_, open) => {
  const page = await newPage(NARROW_PHONE);
  await open(page);
  await page.route('**/guesses', (route) => route.fulfill({ status: 403, body: 'Blocked' }));
  const freeKey = page.locator('.keys [aria-disabled=false]').first();
  await freeKey.tap();
  await page.sees('will not let the game through');
  expect(await outOfView(page, '.chances .tally')).toEqual([]);
  await page.expectAccessible();
  await page.button('Close this message').tap();
  expect(await page.getByRole('alert').textContent()).toBe('');
  await freeKey.tap();
  await page.sees('waiting to be sent');
});

test("the field for a long phrase follows the last letter from the page's keys", async () => {
  const page = await newPage(SHORT_PHONE);
  await page.start({ list: 'phrase' });
  await page.button('Solve').tap();
  for (const letter of 'thequickbrownfoxjumpsover') await page.button(letter).dispatchEvent('click');
  const { scrollLeft, hidden } = await page
    .getByLabel('The whole word')
    .evaluate(({ scrollLeft, scrollWidth, clientWidth }) => ({ scrollLeft, hidden: scrollWidth - clientWidth }));
  expect(hidden).toBeGreaterThan(0);
  expect(scrollLeft).toBeGreaterThanOrEqual(hidden - 1);
});

test('after Solve and a click on the tiles, typed letters go into the field', async () => {
  const page = await newPage(NO_WORKER);
  await page.start({ list: 'one' });
  await page.button('Solve').click();
  await page.locator('.tile').first().click();
  await page.keyboard.type('crux');
  await page.locator('.tile').first().click();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('shing');
  expect(await page.getByLabel('The whole word').inputValue()).toBe('crushing');
  await page.locator('.tile').first().click();
  await page.keyboard.press('Enter');
  await page.hears('You won');
});

test('part of a Criss-Cross row outlasts a reload and another screen, and í gets a reason', async () => {
  const page = await newPage(NO_WORKER);
  await page.start({ mode: 'criss-cross', list: 'one' });
  await page.keyboard.type('c');
  await page.reload();
  await page.isPlayable();
  expect(await rowOf(page)).toBe('c_');
  await page.link('Today').click();
  await page.goBack();
  await page.isPlayable();
  expect(await rowOf(page)).toBe('c_');
  await page.keyboard.insertText('í');
  await page.sees('Use the letters on the keys.');
  expect(await rowOf(page)).toBe('c_');
});

test("at 200% zoom, Criss-Cross's lesson opens at its title, and explains the colours", async () => {
  const page = await newPage({ ...NO_WORKER, viewport: { width: 640, height: 360 } });
  await page.start({ mode: 'criss-cross', list: 'one' });
  expect(await outOfView(page, 'dialog[open] h2')).toEqual([]);
  await page.sees('Green points mean');
  await page.expectAccessible();
});

test('Down on the language picker shows the next choice, and changes nothing until it is confirmed', async () => {
  const page = await newPage(NO_WORKER);
  await page.open('#today');
  await page.getByLabel('Language of this page').press('ArrowDown');
  await page.button('✓ العربية').waitFor();
  expect(page.url()).toBe(`${backend.url}/#today`);
  await page.expectAccessible();
});

test('Play again keeps the chances of its game, whatever was tapped in Choose meanwhile', async () => {
  const page = await newPage(NO_WORKER);
  await page.open('#choose');
  await page.getByLabel('Chances').fill('9');
  await page.button('Play').click();
  await page.sees('9 chances left');
  await page.locator('header .chip').click();
  await page.getByLabel('Hard').check();
  await page.goBack();
  await page.giveUp();
  await page.button('Play again').press('Enter');
  await page.isPlayable();
  expect(await page.stored()).toMatchObject({ status: 'playing', maxMisses: 9 });
});

test("the calendar keeps its mode after a missed day, whose address gives a friend the friend's own game", async () => {
  const page = await newPage(NO_WORKER);
  await page.open(dailyOf('en'));
  await page.giveUp();
  await page.link('Today').click();
  await page.getByRole('radio', { name: 'Wicked' }).check();
  const yesterday = page.locator('.calendar button').nth(26);
  await yesterday.click();
  await page.locator('.keys [aria-disabled=false]').first().click();
  await page.hears(/: (hit|miss)\./);
  await page.goBack();
  await page.locator('.calendar [data-status=playing]').waitFor();
  expect(await page.getByRole('radio', { name: 'Wicked' }).isChecked()).toBe(true);

  await yesterday.click();
  await page.hears(/: (hit|miss)\./);
  expect(page.url()).toBe(`${backend.url}/#daily=${dateOf(1)}&mode=wicked&list=en`);
  const friend = await newPage(NO_WORKER);
  await friend.goto(page.url());
  await friend.isPlayable();
  expect(await friend.getByRole('status').textContent()).not.toMatch(/: (hit|miss)\./);
});
