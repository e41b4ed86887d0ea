// Every screen is free of English in another language, and holds longer text on a narrow phone.
import { readFileSync } from 'node:fs';
import ar from '../../clients/web/text/ar.json';
import en from '../../clients/web/text/en.json';
import es from '../../clients/web/text/es.json';
import { builtInListPath } from '../../files/package-paths';
import { backendWith } from '../support/backend';
import { pseudoLanguage, pseudoLanguageBackend } from '../support/site';
import { chromiumOn, PHONE } from './driving';
import { TOUR_LISTS, tour } from './tour';

const TOUR_MS = 240_000;
const wordsOf = (text) =>
  text
    .replace(/\{\{\w+\}\}/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{M}]{2,}/gu) ?? [];
// A message whose value was not given shows "undefined".
const ENGLISH = new Set(
  wordsOf(`undefined ${Object.values(en)} ${readFileSync(builtInListPath('en-compact'), 'utf8')}`),
);
// Each language is named in itself, and the lesson's example is a secret word, which must be in a to z.
for (const word of ['english', en.lessonWord]) ENGLISH.delete(word);

/** All that a player can read or hear, closed dialogs included, less links, codes, the title and a game's words. */
function textOnPage() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(':not(script, noscript, .candidates [lang])')) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    for (const name of ['title', 'aria-label', 'placeholder', 'alt']) texts.push(element.getAttribute(name) ?? '');
  }
  return texts.join('\n').replace(/\S*(https?:|localhost|127\.0)\S*|wickedwords|#\S+|\b[A-Z\d]{4}-[A-Z\d]{4}\b/g, '');
}

/** Gives the English words on a page, less those that its language spells the same in a message that is translated. */
async function englishOn(page, text) {
  const translated = Object.keys(text).filter((key) => text[key] !== en[key] || wordsOf(en[key]).length < 2);
  const own = new Set(translated.flatMap((key) => wordsOf(text[key])));
  return [...new Set(wordsOf(await page.evaluate(textOnPage)))].filter((word) => ENGLISH.has(word) && !own.has(word));
}

/** Gives each text that sticks out of a box around it, unless that box scrolls or ends in an ellipsis. */
function overflowsOnPage(width) {
  function sticksOut(node, { index, 0: word }) {
    const range = document.createRange();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const text = range.getBoundingClientRect();
    if (text.width === 0 || node.parentElement.closest('.unseen')) return false;
    for (let box = node.parentElement; box; box = box.matches('dialog') ? null : box.parentElement) {
      const { display, overflow, textOverflow } = getComputedStyle(box);
      if (overflow.includes('auto') || textOverflow === 'ellipsis') return false;
      if (display === 'inline' || display === 'contents') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (text.left < left - 1 || text.right > right + 1) return true;
      const isTight = box.matches('button') || overflow === 'hidden';
      if (isTight && (text.top < top - 2 || text.bottom > bottom + 2)) return true;
    }
    return false;
  }
  function overflowsIn(root) {
    const nodes = [...root.querySelectorAll('*')].flatMap((element) => [...element.childNodes]);
    // Words are measured one by one, since a space may hang over the end of a line.
    const overflows = (node) => [...node.data.matchAll(/\S+/g)].some((word) => sticksOut(node, word));
    return nodes.filter((node) => node.nodeType === Node.TEXT_NODE && overflows(node)).map((node) => node.data);
  }
  const found = overflowsIn(document.body);
  if (document.documentElement.scrollWidth > width) found.push('the page');
  for (const dialog of document.querySelectorAll('dialog:not([open])')) {
    dialog.showModal();
    found.push(...overflowsIn(dialog), ...(dialog.scrollWidth > dialog.clientWidth ? ['a dialog'] : []));
    dialog.close();
  }
  return found;
}
const overflowsOn = (page) => page.evaluate(overflowsOnPage, PHONE.viewport.width);

async function faultsOnTour(newPage, locale, text, checks) {
  const faults = [];
  const [host, guest] = [await newPage({ ...PHONE, locale }), await newPage({ ...PHONE, locale })];
  await tour(host, guest, text, async (page, screen) => {
    for (const check of checks) faults.push(...(await check(page, text)).map((fault) => `${screen}: ${fault}`));
  });
  return faults;
}

describe('as translated', () => {
  const newPage = chromiumOn(backendWith(TOUR_LISTS));

  test.each(Object.entries({ es, ar }))(
    'every screen in %s has no English, and fits 320 px',
    async (locale, text) => expect(await faultsOnTour(newPage, locale, text, [englishOn, overflowsOn])).toEqual([]),
    TOUR_MS,
  );

  test('the checks find English in a label, and text that is too wide or too tall', async () => {
    const page = await newPage({ ...PHONE, locale: 'es' });
    await page.open('#today');
    await page.locator('.daily').first().waitFor();
    await page.evaluate(() => {
      const [wide, tall] = document.querySelectorAll('.modes button');
      wide.title = 'Try again';
      wide.style.overflowWrap = 'normal';
      wide.style.width = tall.style.height = '3rem';
      wide.textContent = 'zzzzzzzzzzzz';
      tall.textContent = 'z '.repeat(60);
    });
    expect(await englishOn(page, es)).toEqual(['try', 'again']);
    expect(await overflowsOn(page)).toEqual(['zzzzzzzzzzzz', 'z '.repeat(60)]);
  });
});

describe('stretched by half', () => {
  const newPage = chromiumOn(pseudoLanguageBackend(TOUR_LISTS));

  test.each(['de', 'ar'])(
    'every screen in %s fits 320 px',
    async (locale) => expect(await faultsOnTour(newPage, locale, pseudoLanguage(), [overflowsOn])).toEqual([]),
    TOUR_MS,
  );
});
