import { readFileSync } from 'node:fs';
import { launchChromium } from '../../tools/harness/chromium';
import { backendWith } from '../support/backend';

const backend = backendWith({
  'one.txt': 'crushing\tAs a defeat can be',
  'few.txt': 'bell\nfell\nsell\ndark',
  'uno.es.txt': 'niño',
});
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'light', hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
};
let browser;
let page;
let complaints;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const button = (name) => page.getByRole('button', { name, exact: true });
const announced = (text) => page.getByRole('status').filter({ hasText: text }).waitFor({ state: 'attached' });
const storedGame = async () =>
  backend.read({ id: await page.evaluate(() => JSON.parse(localStorage['wickedwords.gameId'])) });

async function expectAccessible() {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function choose(mode, list, misses) {
  await button('Options').click();
  await page.getByLabel('Mode').selectOption(mode);
  await page.getByLabel('Word list').selectOption(list);
  if (misses) await page.getByLabel('Misses').fill(String(misses));
  await expectAccessible();
  await Promise.all([page.waitForResponse('**/games'), button('Start').click()]);
  await button('Give up').waitFor();
}

describe.each(Object.keys(SCREENS))('on a %s', (screen) => {
  beforeEach(async () => {
    complaints = [];
    page = await browser.newPage({ ...SCREENS[screen], reducedMotion: 'reduce' });
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
    page.on('request', (request) => request.url().startsWith(backend.url) || complaints.push(request.url()));
    await page.goto(backend.url);
    await button('Give up').waitFor();
  });
  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });

  test('classic is won with taps, a hint and the whole word, across a reload', async () => {
    await choose('classic', 'one');
    await page.getByText('Clue: As a defeat can be').waitFor();
    await button('r').click();
    await button('z').click();
    await announced('z: miss. blank, r, blank');
    await page.reload();
    await page.getByRole('img', { name: 'blank, r, blank, blank, blank, blank, blank, blank' }).waitFor();
    await page.getByRole('button', { name: 'Hint' }).dblclick();
    await announced('6 chances left');
    await button('Solve').click();
    await expectAccessible();
    await page.keyboard.type('Crushing\n\n');
    await announced('You won. The word was crushing.');
    expect(await storedGame()).toMatchObject({ guesses: ['r', 'z', 'c', 'crushing'], chancesLeft: 6 });
  });

  test('Wicked shows how it cheats, takes fast typing whole, and ends in a review', async () => {
    await choose('wicked', 'few');
    await page.keyboard.type('eE\n\n');
    await page.getByText('Show how it cheats').click();
    await page.getByRole('heading', { name: 'After e: 3 words left' }).waitFor();
    await page.getByRole('listitem').filter({ hasText: '_e__kept 3' }).waitFor();
    await page.keyboard.type('llbbfs');
    await announced('You won. The word was sell.');
    await page.getByText('It dropped dark.').waitFor();
    await expectAccessible();
    expect((await storedGame()).guesses).toEqual([...'elbfs']);
  });

  test('Nemesis is lost, and the next game starts, by keyboard alone', async () => {
    await choose('nemesis', 'few', 2);
    await page.keyboard.type('x');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await announced('You lost.');
    expect((await storedGame()).missed).toEqual(['x', 'y']);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await announced('4 characters.');
  });

  test('Criss-Cross scores each step, and a double Enter spends one', async () => {
    await choose('criss-cross', 'one');
    await page.keyboard.type('c\n');
    await page.getByRole('alert').getByText('This step takes 2 letters').waitFor();
    await page.keyboard.type('r\n\nuit\n\n');
    await announced('uit: 5 points. Guess letters 5 to 8.');
    await expectAccessible();
    await page.keyboard.type('cals\nbsh\nhsin\nijk\nusherk\ncrushing\n');
    await announced('You won.');
    expect((await page.locator('td.points').allTextContents()).join()).toBe('24,5,0,10,36,14,38,');
  });

  test('a lost answer is retried, says so, and spends one chance', async () => {
    await choose('classic', 'uno');
    let isDown = true;
    await page.route('**/guesses', async (route) => {
      const response = await route.fetch();
      await (isDown ? route.abort() : route.fulfill({ response }));
    });
    await page.keyboard.type('x');
    await button('ñ').click();
    await page.getByText('Connection lost. Retrying').waitFor();
    isDown = false;
    await announced('ñ: hit. blank, blank, ñ, blank. 7 chances left.');
    expect(await page.getByText('Connection lost').count()).toBe(0);
  });

  test('a challenge whose clue and secret are HTML stays text, and wraps between words', async () => {
    const clue = '<img src=x onerror="document.title=1"><b>bold</b>';
    await button('Challenge').click();
    await page.getByLabel('Secret').fill('<i>the quick brown fox jumps over an incomprehensibly lazy dog</i>');
    await page.getByLabel('Clue').fill(clue);
    await expectAccessible();
    await button('Make a link').click();
    const link = await page.getByLabel('Everyone with this link').inputValue();
    await page.goto('about:blank');
    await page.goto(link);
    await page.getByText(`Clue: ${clue}`).waitFor();
    const rowsPerWord = await page.$$eval('.word', (words) =>
      words.map((word) => new Set([...word.children].map((tile) => tile.offsetTop)).size),
    );
    expect(rowsPerWord).toEqual(Array(10).fill(1));
    await button('Give up').click();
    await button('Show the word').click();
    await page.getByText('The word was <i>the quick').first().waitFor();
    expect(await page.locator('img, i').count()).toBe(0);
    await expectAccessible();
  });

  test('the daily counts a streak, shares no letter, and is played once', async () => {
    const dateOf = (time) => new Date(time).toLocaleDateString('sv');
    await page.evaluate(
      (lastWon) => localStorage.setItem('wickedwords.streak', JSON.stringify({ lastWon, days: 2 })),
      dateOf(new Date().setHours(-12)),
    );
    const { id } = await backend.start({ daily: dateOf(Date.now()) });
    const { word } = (await backend.post(`/games/${id}/resignation`, { turn: 0 })).body;
    await button('Daily').click();
    await page.getByText('The daily puzzle for').waitFor();
    await page.keyboard.type(word);
    await page.getByText('Daily streak: 3 days').waitFor();
    expect((await page.locator('pre').textContent()).split('\n')[1]).toBe('🟩'.repeat(new Set(word).size));
    await button('Classic').click();
    await button('Give up').waitFor();
    await button('Daily').click();
    await page.getByText('Daily streak: 3 days').waitFor();
  });
});
