import { join } from 'node:path';
import en from '../../clients/web/text/en.json';
import { PACKAGE_ROOT } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { folderWith } from '../support/folders';
import { packageWith, pseudoLanguage } from '../support/site';
import { chromiumOn, PHONE } from './driving';

const TITLE = '</title><b>&"{name}';
const BRAND = {
  '--site-title': TITLE,
  '--site-description': 'Spell "it" <now>',
  '--site-color': '#ffe600',
  '--site-icon': join(PACKAGE_ROOT, 'clients/web/icon.png'),
};
const pseudo = pseudoLanguage();
const backend = {};
const newPage = chromiumOn(backend);
let bin;

beforeAll(async () => {
  bin = await packageWith({ de: pseudo, ar: pseudo });
});
beforeEach(async () => {
  const options = [
    '--data',
    folderWith(),
    '--words',
    folderWith(),
    '--languages',
    'de',
    ...Object.entries(BRAND).flat(),
  ];
  Object.assign(backend, await spawnServe(options, bin));
});
afterEach(() => backend.stop());

const languageOf = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.dir}`);
const hasGame = (page) => page.waitForURL(/#game=/);
/** The worker for that language has fetched its files, and has taken over. */
const isKeptIn = (page, language) =>
  page.waitForFunction((end) => navigator.serviceWorker.controller?.scriptURL.endsWith(end), `lang=${language}`);

test("the owner's name shows as typed, in a readable accent, and ours is nowhere to be seen", async () => {
  const page = await newPage({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  const seen = async () => {
    const html = await page.evaluate(() => document.documentElement.outerHTML);
    return html.replace(/<script type="module">.*<\/script>/s, '');
  };
  await page.open();
  await page.isPlayable();
  expect(await page.title()).toContain(TITLE);
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(TITLE);
  expect(await page.locator('[property="og:description"]').getAttribute('content')).toBe(BRAND['--site-description']);
  expect(await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--accent'))).toBe('#635a00');

  await page.giveUp();
  await page.button(en.resultCopy).click();
  await page.waitForFunction(() => navigator.clipboard.readText());
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain(TITLE);
  expect(shared + (await seen())).not.toMatch(/wickedwords/i);
  await page.expectAccessible();
  for (const address of ['#today', '#choose', '#games', '#challenges']) {
    await page.open(address);
    expect(await seen()).not.toMatch(/wickedwords/i);
  }
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('wickedwords.'))),
  ).not.toEqual([]);
});

test("a first visit in the browser's language is playable after three requests", async () => {
  const page = await newPage({ locale: 'de-AT', serviceWorkers: 'block' });
  const calls = [];
  page.on('request', (request) => request.resourceType() !== 'other' && calls.push(new URL(request.url()).pathname));
  await page.open();
  await page.locator('.keys [lang=de]').first().waitFor();
  expect(calls).toEqual(['/', '/players', '/games']);
  expect(await languageOf(page)).toBe('de ltr');
});

test('the picker changes the language in place, and the choice lasts, even with no network', async () => {
  const page = await newPage(PHONE);
  await page.open();
  await hasGame(page);
  await isKeptIn(page, 'en');
  await page.open('#today');
  await page.getByLabel(en.pageLanguage).selectOption('العربية');
  await page.button('✓ العربية').click();
  await page.getByLabel(pseudo.pageLanguage).waitFor();
  expect([await languageOf(page), new URL(page.url()).hash]).toEqual(['ar rtl', '#today']);
  await isKeptIn(page, 'ar');

  await page.open();
  expect(await languageOf(page)).toBe('ar rtl');
  await backend.stop();
  await page.reload();
  expect(await languageOf(page)).toBe('ar rtl');
});

test.each(['#player=AAAAAAAAAAAAAAAAAAAAAA', '#challenge=gone', '#game=gone'])(
  'a first visit to %s, with no board, can be reloaded with no network',
  async (address) => {
    const page = await newPage();
    await page.open(`?lang=de${address}`);
    await isKeptIn(page, 'de');
    await backend.stop();
    await page.reload();
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(TITLE);
    expect(await languageOf(page)).toBe('de ltr');
  },
);
