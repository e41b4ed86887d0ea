// A newcomer in each of the page's languages, on a narrow phone.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import es from '../../clients/web/text/es.json';
import { builtInListPath, PACKAGE_ROOT } from '../../files/package-paths';
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { NARROW_PHONE } from './looks';
import { dateOf, newPlayer } from './steps';

const backend = backendWith();
const newPage = chromiumOn(backend);

const TEXTS = join(PACKAGE_ROOT, 'clients/web/text');
const LANGUAGES = readdirSync(TEXTS).flatMap((name) => name.match(/^(.+)\.json$/)?.[1] ?? []);

/** Gives each word of a button that is split over two lines, or sticks out of its button or the screen. */
function brokenWords(page) {
  return page.$$eval('button, .button, .option', (buttons) =>
    buttons.flatMap((button) => {
      const box = button.getBoundingClientRect();
      const nodes = [button, ...button.querySelectorAll('*')].flatMap((element) => [...element.childNodes]);
      const texts = nodes.filter((node) => node.nodeType === Node.TEXT_NODE);
      return texts.flatMap((node) =>
        [...node.data.matchAll(/[\p{L}\p{M}]+/gu)].flatMap(({ index, 0: word }) => {
          const range = document.createRange();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
          const { left, right, top, bottom } = range.getBoundingClientRect();
          const isTooWide = left < Math.max(box.left, 0) || right > Math.min(box.right, 320);
          const isTooTall = top < box.top - 2 || bottom > box.bottom + 2;
          return lines.size > 1 || isTooWide || isTooTall ? word : [];
        }),
      );
    }),
  );
}

test.each(LANGUAGES)(
  'in %s a first game has a clue in that language after three requests, and no button breaks a word at 320 px',
  async (locale) => {
    const text = JSON.parse(readFileSync(join(TEXTS, `${locale}.json`), 'utf8'));
    const page = await newPage({ ...NARROW_PHONE, locale });
    const calls = [];
    page.on('request', (request) => request.resourceType() !== 'other' && calls.push(new URL(request.url()).pathname));
    const broken = [];
    async function look(selector) {
      await page.locator(selector).first().waitFor();
      broken.push(...(await brokenWords(page)).map((word) => `${selector}: ${word}`));
    }
    const press = (key) => page.button(text[key]).press('Enter');

    await page.open();
    await look('.keys');
    expect(calls).toEqual(['/', '/players', '/games']);
    const game = await page.stored();
    expect(game).toMatchObject({ list: locale, language: locale });
    expect(game.clue).toMatch(/\p{L}/u);
    expect(readFileSync(builtInListPath(locale), 'utf8')).toContain(game.clue);
    expect(await page.locator('.clue').textContent()).toContain(game.clue);

    await page.getByTitle(text.hintCost).press('Enter');
    await page.locator('.keys .hit').waitFor();
    // The first number of the sentence is shown large, so it must be the chances that are left.
    expect(parseInt(await page.locator('.chances b').textContent(), 10)).toBe(game.chancesLeft - 1);

    await press('solveButton');
    await look('form.controls');
    await press('solveCancel');
    await press('giveUpButton');
    await look('dialog[open]');
    await press('giveUpYes');
    await look('.result');
    await page.open(`#start=${randomUUID()}&mode=criss-cross&list=en`);
    await look('.matrix');
    await page.open(`#daily=${dateOf(1)}&mode=wicked&list=${locale}`);
    await look('.candidates');
    await page.open(`#daily=${dateOf()}&mode=classic&list=${locale}`);
    await look('.scene');
    await page.open('#today');
    await look('.daily[data-status=playing]');
    expect(await page.locator('hgroup .note').textContent()).toBe(text.listEveryday);
    expect(broken).toEqual([]);
  },
);

test('that check finds a word that is split, and one that sticks out', async () => {
  const page = await newPage(NARROW_PHONE);
  await page.open('#today');
  await page.$$eval('.modes button', ([split, wide]) => {
    split.textContent = 'x'.repeat(40);
    split.style.overflowWrap = 'anywhere';
    wide.textContent = 'z'.repeat(10);
    Object.assign(wide.style, { overflowWrap: 'normal', width: '2rem' });
  });
  expect(await brokenWords(page)).toEqual(['x'.repeat(40), 'z'.repeat(10)]);
});

test('the alphabetical switch reads "abc" in French', async () => {
  const page = await newPage(NARROW_PHONE);
  await page.start({ list: 'fr' });
  expect(await page.button('Keys in alphabetical order').textContent()).toBe('abc');
});

test('only an everyday list is said to have well-known easy words', async () => {
  const page = await newPage(NARROW_PHONE);
  await page.open('#choose');
  await page.sees('Easy words are well known');
  await page.getByRole('radio', { name: 'Animals' }).check();
  await page.sees('Easy words use common letters.');
  await page.expectAccessible();
});

test("a list in another language than the page's says so, the device's English one included", async () => {
  const page = await newPage({ ...NARROW_PHONE, locale: 'es' });
  for (const [choice, language] of [
    ['list=fr', 'Français'],
    ['list=en&on=device', 'English'],
  ]) {
    await page.open(`#start=${randomUUID()}&${choice}`);
    await page.locator('header .chip', { hasText: `${es.listEveryday} (${language})` }).waitFor();
  }
  // A phone cuts the chip short.
  await page.locator('.banner', { hasText: '(English)' }).waitFor();
  await page.expectAccessible();
});

test('a player with a streak on a topic keeps its dailies', async () => {
  const player = await newPlayer(backend);
  const daily = { daily: dateOf(1), mode: 'classic', list: 'es-animals' };
  const { word } = await backend.resign(await backend.start(daily));
  await backend.guess(await backend.start({ ...daily, player }), word);
  const page = await newPage({ ...NARROW_PHONE, locale: 'es' });
  await page.open(`#player=${player}`);
  await page.button(es.playerLinkYes).press('Enter');
  await page.locator('.daily', { hasText: '🔥' }).click();
  await page.waitForURL(/list=es-animals$/);
});
