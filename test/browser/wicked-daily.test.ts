// The Wicked daily shows its words, and says in plain words how well it can be played.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { NARROW_PHONE, outOfView, SHORT_PHONE } from './looks';
import { dateOf } from './steps';

const thirtyEndingIn = (ending) =>
  [...'bcdfgh'].flatMap((first) => [...'jklmp'].map((second) => first + second + ending)).join('\n');
const backend = backendWith({
  'nine.txt': thirtyEndingIn('aaaaaaa'),
  'long.txt': thirtyEndingIn('a'.repeat(18)),
  'alphabet.ru.txt': [...'абвгдежзийклмнопрстуфхцчшщъыьэюя'].join('\n'),
  'accents.fr.txt': 'éàéàé',
});
const newPage = chromiumOn(backend);

const KEYS = '.keys button, .controls > button';
const wordsOf = (page) => page.getByRole('list', { name: 'Words that the computer could still have' });

async function dailyOn(screen, list) {
  const page = await newPage(screen);
  await page.open(`#daily=${dateOf()}&mode=wicked&list=${list}`);
  await page.isPlayable();
  return page;
}

test('thirty words of nine letters can be read on a 375×553 screen, with every key in view', async () => {
  const page = await dailyOn(SHORT_PHONE, 'nine');
  expect(await wordsOf(page).getByRole('listitem').count()).toBe(30);
  expect(await outOfView(page, `.candidates span, .chances .tally, .best-possible, .tile, ${KEYS}`)).toEqual([]);
  expect(await wordsOf(page).evaluate((list) => parseFloat(getComputedStyle(list).fontSize))).toBeGreaterThan(12);
  await page.expectAccessible();
});

test('longer words scroll, and the keys stay', async () => {
  const page = await dailyOn(NARROW_PHONE, 'long');
  expect(await outOfView(page, '.candidates li:last-child span')).toHaveLength(1);
  await page.locator('.candidates li').last().scrollIntoViewIfNeeded();
  expect(await outOfView(page, `.candidates li:last-child span, ${KEYS}`)).toEqual([]);
  await page.expectAccessible();
});

test('each guess strikes out the words that were dropped, and the best possible is told throughout', async () => {
  const page = await newPage(SHORT_PHONE);
  const started = page.waitForResponse('**/games');
  await page.open(`#daily=${dateOf()}&mode=wicked&list=en`);
  let game = await (await started).json();
  const best = `Best possible: ${game.par} miss`;
  await page.sees(best);
  await page.button('How to play').tap();
  await page.locator('dialog[open]').getByText(best).waitFor();
  await page.expectAccessible();
  await page.button('Got it').press('Enter');

  for (const _turn of [1, 2]) {
    const before = game.candidates;
    const guess = [...before.join('')].find((key) => ![...game.given, ...game.guesses].includes(key));
    await page.button(guess).press('Enter');
    await page.hears(`${guess}: `);
    game = await backend.read(game);
    const dropped = before.filter((word) => !game.candidates.includes(word));
    expect(await page.locator('.dropped').allTextContents()).toEqual(dropped.map((word) => `${word} (dropped)`));
    expect(await page.locator('.candidates li:not(.dropped)').allTextContents()).toEqual(game.candidates);
    if (game.candidates.length === 1) break;
  }
  await page.expectAccessible();
  await page.giveUp();
  await page.locator('.result').getByText(best).waitFor();
});

test('a free key that is in no word is shown as a miss', async () => {
  const page = await dailyOn(SHORT_PHONE, 'alphabet');
  expect(await page.locator('.keys .miss').count()).toBeGreaterThan(0);
  expect(await page.locator('.keys .hit').count()).toBe(0);
});

test('a free key whose letter has an accent is shown as a hit', async () => {
  const page = await newPage(SHORT_PHONE);
  await page.start({ mode: 'wicked', list: 'accents', level: 'easy' });
  expect(await page.locator('.keys .hit').count()).toBe(1);
});
