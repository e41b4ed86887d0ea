// Steps that the tests of players, retries and lost moves have in common.
import { DESKTOP, withShorthand } from './driving';

/** Only the tests of offline play need the worker, and its downloads would slow the others. */
export const NO_WORKER = { ...DESKTOP, serviceWorkers: 'block' };

export function dateOf(daysAgo = 0) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return date.toLocaleDateString('sv');
}

export const dailyOf = (list) => `#daily=${dateOf()}&mode=classic&list=${list}`;

export const newTab = async (page, backend) => withShorthand(await page.context().newPage(), backend);

export const textOf = (page) => page.locator('body').innerText();

export const newPlayer = async (backend) => (await backend.post('/players', {})).body.player;

/** Gives the backend's ID of a device's only player. */
export const playerOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.endsWith('.player'))]));

export async function openLinkOf(page, player) {
  await page.open(`#player=${player}`);
  await page.button('Yes, it is me').press('Enter');
  await page.sees('New puzzles in');
}

export async function solve(page, word) {
  await page.button('Solve').click();
  await page.keyboard.type(`${word}\n`);
  await page.hears('You won');
}

/** A headless browser never hides a page, so the page is only told that it is hidden. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}
