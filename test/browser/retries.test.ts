// What the page does when storage, the network or the backend fails, and how many calls it makes.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { NO_WORKER, newPlayer, openLinkOf, setHidden } from './steps';

const backend = backendWith({ 'one.txt': 'crushing' });
const newPage = chromiumOn(backend);
const HOUR_MS = 3_600_000;

const hang = () => undefined;
const throttle = (route) => route.fulfill({ status: 429, json: { message: 'Too Many Requests' } });

/** Lets the page's timeouts and backoffs pass until it shows this text. */
async function hurryUntil(page, text) {
  while (!(await page.getByText(text).first().isVisible())) await page.clock.runFor(1000);
}

/** Counts in the page, where a call is seen as soon as it is made. */
async function callsDuring(page, action) {
  await page.evaluate(() => {
    window.calls = [];
    addEventListener('call', ({ detail }) => calls.push(detail));
  });
  await action();
  return page.evaluate('calls');
}

async function pageWithClock() {
  const page = await newPage(NO_WORKER);
  await page.clock.install();
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (url, options) => {
      dispatchEvent(new CustomEvent('call', { detail: url }));
      return send(url, options);
    };
  });
  return page;
}

async function anHourPasses(page) {
  await page.clock.fastForward(HOUR_MS);
  await page.clock.runFor(10_000);
}

test('a browser that refuses storage and locks plays, on the backend and on the device', async () => {
  const page = await newPage(NO_WORKER);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
    navigator.locks.request = async () => refuse();
  });
  await page.start({ list: 'one' });
  await page.keyboard.type('cz');
  await page.hears('z: miss');

  await page.open('#start=00000000-0000-4000-8000-000000000000&on=device');
  await page.sees('Played on this device');
  await page.keyboard.type('e');
  await page.hears('e: ');
});

test('a call on Today that timed out is tried again unasked', async () => {
  const page = await pageWithClock();
  await openLinkOf(page, await newPlayer(backend));
  await page.route('**/players/**', hang);
  await page.reload();
  await hurryUntil(page, 'taking too long');
  await page.route('**/players/**', (route) => route.continue());
  await hurryUntil(page, /^Play$/);
});

test('one game\'s move that timed out is sent unasked, while another\'s 429 waits for "Try again"', async () => {
  const page = await pageWithClock();
  await page.start({ list: 'one' });
  const slow = await page.stored();
  await page.route(`**/${slow.id}/guesses`, hang);
  await page.keyboard.type('c');
  await hurryUntil(page, 'taking too long');

  await page.start({ list: 'one' });
  const busy = await page.stored();
  await page.route(`**/${busy.id}/guesses`, throttle);
  await page.keyboard.type('r');
  await hurryUntil(page, 'too busy');
  await page.route(`**/${slow.id}/guesses`, (route) => route.continue());
  await page.unroute(`**/${busy.id}/guesses`);
  const calls = await callsDuring(page, async () => {
    while ((await backend.read(slow)).turn === 0) await page.clock.runFor(1000);
    await anHourPasses(page);
  });
  expect(calls.filter((url) => url.includes(busy.id))).toEqual([]);

  await page.button('Try again').click();
  await page.hears('r: hit');
});

test('a 429 on Today waits for "Try again"', async () => {
  const page = await pageWithClock();
  await openLinkOf(page, await newPlayer(backend));
  await page.route(/players\/[\w-]+\?/, throttle);
  await page.reload();
  await hurryUntil(page, 'too busy');
  await page.unrouteAll();
  expect(await callsDuring(page, () => page.clock.runFor(30_000))).toEqual([]);
  await page.button('Try again').click();
  await page.sees(/^Play$/);
});

test('a hidden page makes no calls, even with a move waiting and a table open', async () => {
  const player = await newPlayer(backend);
  const { room } = (await backend.post('/rooms', { player, words: [{ secret: 'walrus' }] })).body;
  const page = await pageWithClock();
  await openLinkOf(page, player);
  await page.start({ list: 'one' });
  const game = await page.stored();
  await page.route('**/guesses', (route) => route.abort());
  await page.keyboard.type('c');
  await hurryUntil(page, 'cannot be reached');
  await page.open(`#room=${room}`);
  await page.sees('Nobody has joined yet');
  await setHidden(page, true);
  // A call that was under way may use up its attempts.
  for (let attempt = 0; attempt < 3; attempt++) await page.clock.runFor(7000);
  await page.unroute('**/guesses');

  const calls = await callsDuring(page, async () => {
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await anHourPasses(page);
  });
  expect(calls).toEqual([]);
  await setHidden(page, false);
  while ((await backend.read(game)).turn === 0) await page.clock.runFor(1000);
});

test('the notice of a letter that was not played outlasts the letters typed after it', async () => {
  const page = await pageWithClock();
  await page.start({ list: 'one' });
  await backend.play(await page.stored(), ['z']);
  // With the time standing still, the letters are quick however slow the machine is.
  await page.clock.setFixedTime(Date.now());
  await page.keyboard.type('a');
  await page.sees('Not played: a');
  await page.keyboard.type('eiou', { delay: 50 });
  await page.hears('u: hit');
  await page.clock.runFor(10_000);
  expect(await page.getByRole('alert').innerText()).toContain('Not played: a');
});
