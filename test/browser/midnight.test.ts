// The page and the backend pass midnight together, on a night that is far from the machine's own date.
import { renameSync } from 'node:fs';
import { BIN, spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from '../support/api';
import { fileWith, folderWith } from '../support/folders';
import { chromiumOn } from './driving';
import { NO_WORKER, playerOf, solve } from './steps';

const [EVE, MORNING] = ['2099-12-31', '2100-01-01'];
const backend = {};
const newPage = chromiumOn(backend);

const shiftFile = fileWith('0');
/** The bin, with a clock that runs on from whatever shift the file holds. */
const shiftedBin = fileWith(
  `const RealDate = Date;
  const now = () => RealDate.now() + Number(require('node:fs').readFileSync(${JSON.stringify(shiftFile)}, 'utf8'));
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given, target) => Reflect.construct(RealDate, given.length ? given : [now()], target),
    get: (_, name) => (name === 'now' ? now : RealDate[name]),
  });
  require(${JSON.stringify(BIN)});`,
  'shifted.cjs',
);
const setBackendClock = (time) => renameSync(fileWith(String(time - Date.now())), shiftFile);

afterEach(() => backend.stop());

test.each([
  ["the backend's own", 'UTC', 'Z'],
  ['the first on Earth, when the backend opens the date', 'Pacific/Kiritimati', '+14:00'],
])('the daily, the streak and the results are right across a midnight that is %s', async (_, timezoneId, offset) => {
  const midnight = Date.parse(`${MORNING}T00:00:00${offset}`);
  const evening = midnight - 600_000;
  setBackendClock(evening);
  const words = folderWith({ 'en.csv': `Date,Word\n${EVE},crushing\n${MORNING},planet` });
  const server = await spawnServe(['--data', folderWith(), '--words', words], shiftedBin);
  Object.assign(backend, server, apiAt(server.url));
  expect((await backend.post('/games', { daily: MORNING })).status).toBe(timezoneId === 'UTC' ? 201 : 422);

  const [early, late] = [await newPage({ ...NO_WORKER, timezoneId }), await newPage({ ...NO_WORKER, timezoneId })];
  const classic = (page) => page.locator('.daily', { hasText: 'Classic' });
  for (const page of [early, late]) {
    await page.clock.install({ time: evening });
    await page.open('#today');
    await classic(page).click();
    await page.isPlayable();
  }
  await solve(early, 'crushing');
  await early.sees('Daily streak: 1 day');
  await early.link('Today').click();
  await early.button('Classic 🔥 1 day in a row Won').waitFor();
  await late.keyboard.type('z');
  await late.hears('z: miss');

  setBackendClock(midnight);
  for (const page of [early, late]) await page.clock.fastForward(600_000);

  // A game that was begun before midnight still belongs to its own day.
  await late.sees('This daily is from an earlier day.');
  await solve(late, 'crushing');
  await late.sees('Daily streak: 1 day');
  await late.sees('2 games finished.');

  await early.button('Classic 🔥 1 day in a row Play').click();
  await early.waitForURL(new RegExp(`#daily=${MORNING}`));
  await solve(early, 'planet');
  await early.sees('Daily streak: 2 days');
  await early.sees('You are the first to finish.');
  const { streaks } = (await backend.get(`/players/${await playerOf(early)}`)).body;
  expect(streaks).toMatchObject([{ current: 2, best: 2 }]);
});
