// The budget's simulation plays the calls in page-calls.json. This test fails when the page makes different ones.
// `npm run record:calls` records them again.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGateway } from '../../dev-server/gateway';
import { listen } from '../../dev-server/listen';
import { ALL_ROUTES } from '../../shared/api/routes';
import { meteredApi } from '../infra/metered-api';
import { folderWith } from '../support/folders';
import { synth } from '../support/synth';
import { chromiumOn, PHONE } from './driving';

const RECORDING = require.resolve('../infra/page-calls.json');
/** Its nine letters differ, so each game is a start and nine moves. */
const WORD = 'wonderful';
const CLUE = 'Extraordinarily good or great';
/** Bytes and units change a little with every edit of the page or its text. The number of calls may not change at all. */
const TOLERANCE = { part: 0.1, bytes: 1000, reads: 2, writes: 1 };
const QUIET_MS = 1500;

const backend = {};
const newPage = chromiumOn(backend);
let metered;
let lastCall = Promise.resolve();

beforeAll(async () => {
  metered = await meteredApi(synth({ words: folderWith({ 'en.txt': `${WORD}\t${CLUE}`, 'en-large.txt': WORD }) }));
  // Calls take turns, so that each is metered alone.
  const handlerOf = (route) => (event) => (lastCall = lastCall.then(() => metered.send(route, event)));
  const handlers = Object.fromEntries(ALL_ROUTES.map((route) => [route.lambda, handlerOf(route)]));
  Object.assign(backend, await listen(createGateway(handlers)));
}, 240_000);
afterAll(() => Promise.all([backend.stop(), metered.stop()]));

/** The page shows nothing for some calls, such as the browser's own, so only a silence says that they are over. */
async function silence() {
  for (let awaited; awaited !== lastCall; await sleep(QUIET_MS)) {
    awaited = lastCall;
    await awaited;
  }
}

/** Plays a scene, and adds up what reached the backend on each route. */
async function callsIn(scene) {
  metered.take();
  await scene();
  await silence();
  const totalOf = (calls) => {
    const sum = (unit) => calls.reduce((total, call) => total + call[unit], 0);
    return { calls: calls.length, bytes: sum('bytes'), reads: sum('reads'), writes: sum('writes') };
  };
  const routes = Object.entries(metered.take()).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(routes.map(([key, calls]) => [key, totalOf(calls)]));
}

async function expectRecorded(name, scene) {
  const made = await callsIn(scene);
  const recording = JSON.parse(readFileSync(RECORDING, 'utf8'));
  if (process.env.RECORD)
    return writeFileSync(RECORDING, `${JSON.stringify({ ...recording, [name]: made }, null, 2)}\n`);

  const countsOf = (routes) => Object.fromEntries(Object.entries(routes).map(([key, { calls }]) => [key, calls]));
  expect({ [name]: countsOf(made) }).toEqual({ [name]: countsOf(recording[name]) });
  const drifted = Object.keys(made)
    .flatMap((key) =>
      ['bytes', 'reads', 'writes'].map((unit) => ({
        key,
        unit,
        now: made[key][unit],
        was: recording[name][key][unit],
      })),
    )
    .filter(({ unit, now, was }) => Math.abs(now - was) > Math.max(TOLERANCE[unit], TOLERANCE.part * was));
  expect({ [name]: drifted }).toEqual({ [name]: [] });
}

async function win(page) {
  await page.isPlayable();
  for (const letter of WORD) await page.button(letter).click();
  await page.hears('You won');
  await silence();
}

async function join(page, room) {
  await page.open(`#room=${room}`);
  await page.getByLabel('Your name', { exact: true }).fill('Sam');
  await page.button('Join').click();
}

/** Waits for the offline files. A phone also asks for the manifest and its icon, which a headless browser does not. */
function settleIn(page) {
  return page.evaluate(() => {
    const links = [...document.querySelectorAll('link[rel=apple-touch-icon], link[rel=manifest]')];
    return Promise.all([navigator.serviceWorker.ready, ...links.map(({ href }) => fetch(href))]).then(() => true);
  });
}

const newPlayer = async () => (await metered.api.post('/players', {})).body.player;

test('a new player plays a game, joins a league of five, plays its daily and one more game, and opens Today', async () => {
  const { api } = metered;
  const { room } = (await api.post('/rooms', { player: await newPlayer() })).body;
  for (const name of ['Ana', 'Ben', 'Cai', 'Dee']) {
    const player = await newPlayer();
    await api.post(`/rooms/${room}/members`, { player, name });
    await api.play(await api.start({ daily: new Date().toISOString().slice(0, 10), player }), [WORD]);
  }
  const page = await newPage({ ...PHONE, timezoneId: 'UTC' });
  await expectRecorded('visit', async () => {
    await page.open();
    await win(page);
    await settleIn(page);
    await join(page, room);
    await page.link('Today’s daily').click();
    await win(page);
    await page.getByRole('row', { name: /Sam/ }).waitFor();
    await page.button('Play another word').click();
    await win(page);
    await page.link('Today').click();
    await page.getByRole('row', { name: /Sam/ }).waitFor();
  });
}, 240_000);

test('a pupil joins a quiz of ten words and plays it, while its host watches', async () => {
  const { api } = metered;
  const host = await newPlayer();
  const { room } = (await api.post('/rooms', { player: host, words: Array(10).fill({ secret: WORD, clue: CLUE }) }))
    .body;
  const pupil = await newPage(PHONE);
  await expectRecorded('pupilArrives', async () => {
    await join(pupil, room);
    await pupil.isPlayable();
    await settleIn(pupil);
  });
  await expectRecorded('pupilPlaysWord', async () => {
    await win(pupil);
    await pupil.button('Next word').click();
    await pupil.isPlayable();
  });
  for (let round = 2; round < 10; round++) {
    await pupil.giveUp();
    await pupil.button('Next word').click();
    await pupil.isPlayable();
  }
  await silence();
  await expectRecorded('pupilPlaysLastWord', async () => {
    await win(pupil);
    await pupil.button('Back to the quiz').click();
    await pupil.sees('You won 2 of 10.');
  });

  const teacher = await newPage({ serviceWorkers: 'block' });
  await teacher.clock.install();
  await teacher.open(`#player=${host}`);
  await teacher.button('Yes, it is me').click();
  await teacher.sees('New puzzles in');
  // The jump of the clock would time out a call that is under way, and its retry would be recorded.
  await silence();
  await teacher.clock.pauseAt(Date.now() + 60_000);
  await teacher.open(`#room=${room}`);
  await silence();
  await expectRecorded('hostWatchesHalfMinute', async () => {
    for (let seconds = 0; seconds < 30; seconds += 3) {
      await teacher.clock.runFor(3000);
      await silence();
    }
  });
}, 240_000);
