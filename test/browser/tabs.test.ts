import { backendWith } from '../support/backend';
import { chromiumOn, withShorthand } from './driving';

const backend = backendWith({ 'one.txt': 'crushing' });
const newPage = chromiumOn(backend);

test('two tabs type through a network cut 50 times, and every letter is played', async () => {
  const first = await newPage();
  const context = first.context();
  const tabs = [first, withShorthand(await context.newPage(), backend)];
  // Without "g" the word is never complete, so each game takes all of these.
  const bursts = ['abcde', 'fhijk', 'lmnop', 'qrstu', 'vwxyz'];
  for (let game = 0; game < 10; game++) {
    await first.start({ list: 'one', maxMisses: 50 });
    await tabs[1].goto(first.url());
    await tabs[1].isPlayable();
    for (const [cut, letters] of bursts.entries()) {
      const { keyboard } = tabs[(game + cut) % 2];
      await context.setOffline(true);
      await keyboard.type(letters.slice(0, 2));
      await context.setOffline(false);
      // Both tabs are now sending and saving, while one of them takes more letters.
      await keyboard.type(letters.slice(2), { delay: 3 * game });
      for (const tab of tabs) await tab.hears(`${letters.at(-1)}: `);
    }
    expect((await first.stored()).guesses.join('')).toBe(bursts.join(''));
  }
});

test('an action on the device waits for the tab that holds the lock', async () => {
  const first = await newPage();
  const second = await first.context().newPage();
  for (const tab of [first, second]) await tab.goto(`${backend.url}/#choose`);
  const connect = `import('/device.js').then(async (bundle) => { window.client = await bundle.createDeviceClient(localStorage); })`;
  for (const tab of [first, second]) await tab.evaluate(connect);
  const id = await first.evaluate('client.start({ maxMisses: 50 }).then(({ state }) => state.id)');

  await second.evaluate(`new Promise((held) => navigator.locks.request('wickedwords.local',
    () => new Promise((release) => held(void (window.release = release)))))`);
  const guessed = first.evaluate(`client.call('guess', { id: '${id}', guess: 'q', turn: 0 })`);
  while (!(await second.evaluate('navigator.locks.query()')).pending.length) await second.waitForTimeout(20);
  await second.evaluate('release()');
  expect((await guessed).guesses).toEqual(['q']);
});

test.each([
  ['is shown again', 'document.dispatchEvent(new Event("visibilitychange"))'],
  ['gets the focus again', 'dispatchEvent(new Event("focus"))'],
])("a board that %s has another device's moves", async (_, comeBack) => {
  const page = await newPage();
  await page.start({ list: 'one' });
  await backend.play(await page.stored(), ['c']);
  await page.evaluate(comeBack);
  await page.hears('c: hit');
});
