// Each fixture is what a page stored, beside the items of the local client that was its backend. Never change one.
import { parseList } from '../../shared';
import PATHS from '../../shared/api/paths.generated.json';
import format1 from '../fixtures/page-1/local-storage.json';
import format2 from '../fixtures/page-2/storage.json';
import format2Shared from '../fixtures/page-2/two-players.json';
import format3 from '../fixtures/page-3/storage.json';
import format4 from '../fixtures/page-4/storage.json';
import { backendWith } from '../support/backend';
import { deviceWith } from '../support/device';
import { chromiumOn, DESKTOP } from './driving';

const WORDS = { en: 'planet\nbasket', one: 'crushing', few: 'bell\nfell\nsell\ndark' };
const LISTS = Object.fromEntries(Object.entries(WORDS).map(([name, words]) => [name, parseList(words, 'en')]));
/** The fixtures were recorded on this day, and their games last a month. */
const NOW = Date.parse('2027-01-04T12:05Z');

const site = backendWith({ 'one.txt': WORDS.one, 'few.txt': WORDS.few });
const newPage = chromiumOn(site);

const serverWith = (items = {}) => deviceWith(LISTS, { values: new Map(Object.entries(items)), clock: { now: NOW } });
const valueIn = ({ browser }, key) => JSON.parse(browser[`wickedwords.${key}`]);
const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

/** Gives a browser that holds what was stored. The real site serves the page, and a local client answers its calls. */
async function browserWith({ browser, backend }, server = serverWith(backend)) {
  const localStorage = Object.entries(browser).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
  const page = await newPage({ ...DESKTOP, storageState, timezoneId: 'UTC', serviceWorkers: 'block' });
  await page.clock.setFixedTime(NOW);
  for (const [name, { method, path }] of Object.entries(PATHS)) {
    const pattern = new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    await page.route(
      ({ pathname }) => pattern.test(pathname),
      async (route, request) => {
        if (request.method() !== method) return route.fallback();
        if (page.isCutOff) return route.abort();
        const { pathname, searchParams } = new URL(request.url());
        const fields = { ...pattern.exec(pathname).groups, ...Object.fromEntries(searchParams) };
        const answer = await server.client.call(name, { ...fields, ...JSON.parse(request.postData() ?? '{}') }).then(
          (json) => ({ json }),
          ({ status, code, message, game }) => ({ status, json: { status, code, detail: message, game } }),
        );
        return route.fulfill(answer);
      },
    );
  }
  return Object.assign(page, {
    isCutOff: false,
    guessesOnServer: async () => (await server.client.call('getGame', { id: page.url().split('#game=')[1] })).guesses,
  });
}

async function useLink(page, player) {
  await page.open(`#player=${player}`);
  await page.button('Yes, it is me').click();
  await page.sees('Daily puzzles');
}

async function listedPlayers(page) {
  await page.open('#players');
  await page.sees('Who is playing?');
  return page.locator('.players .pick bdi').allTextContents();
}

/** Only the right key gets a challenge's results. */
async function opensChallenge(page) {
  await page.open('#challenges');
  await page.getByText('open sesame').click();
  await page.sees('Nobody has finished it yet.');
}

async function newGameRequest(page) {
  await page.open('#games');
  const request = page.waitForRequest(`${site.url}/games`);
  await page.button('New game').click();
  return JSON.parse((await request).postData());
}

describe('format 1', () => {
  /** This fixture has no backend, so its games are played again here, and it is given their IDs. */
  async function returningBrowser() {
    const server = serverWith();
    const [[request, challengeGame], [, dailyGame]] = valueIn({ browser: format1 }, 'sharedGames');
    const { challenge } = await server.client.createChallenge({ secret: 'open sesame' });
    const games = [
      [valueIn({ browser: format1 }, 'gameId'), { mode: 'wicked', list: 'few', debug: true }, 'el'],
      [challengeGame, { challenge }, 'p'],
      [dailyGame, { daily: '2027-01-04' }, 'z'],
    ];
    let text = JSON.stringify(format1).replace(JSON.parse(request).challenge, challenge);
    for (const [id, start, letters] of games) {
      const session = await server.client.start(start);
      for (const letter of letters) await session.guess(letter);
      text = text.replaceAll(id, session.state.id);
    }
    return Object.assign(await browserWith({ browser: JSON.parse(text) }, server), { challenge });
  }

  test('opens on the game that was on the board, with the groups of its earlier guess', async () => {
    const page = await returningBrowser();
    await page.open();
    await page.hears('l: hit');
    await page.getByText(/After \W?e\W?: 3 words left/).waitFor({ state: 'attached' });
  });

  test('carries on its daily and its challenge, and keeps its streak and its choice', async () => {
    const page = await returningBrowser();
    await page.open('#daily=2027-01-04&mode=classic&list=en');
    await page.hears('z: miss');
    await page.open(`#challenge=${page.challenge}`);
    await page.hears('p: hit');
    await page.open('#games');
    await page.sees(/^1 day$/);
    expect(await newGameRequest(page)).toMatchObject({ mode: 'wicked', list: 'few', maxMisses: 5 });
  });
});

describe('format 2, with one player', () => {
  test('plays the move that was waiting, and goes on with the game on the device', async () => {
    const page = await browserWith(format2);
    await page.open();
    await page.hears('r: hit');
    expect(await page.guessesOnServer()).toEqual(['c', 'r']);

    await page.open('#game=fn9jbddjhn00r7emse5ydt');
    await page.hears('z: miss');
    await page.keyboard.type('q');
    await page.hears('q: miss');
  });

  test('keeps the player, with her daily, her challenge and her choice', async () => {
    const page = await browserWith(format2);
    await page.open('#daily=2027-01-04&mode=classic&list=one');
    await page.hears('You won. The word was crushing.');
    await opensChallenge(page);
    const player = valueIn(format2, 'first.player');
    expect(await newGameRequest(page)).toMatchObject({ mode: 'wicked', list: 'one', player });
  });
});

describe.each([
  ['format 2', format2Shared, 'Player 2', valueIn(format2Shared, 'first.player')],
  ['format 3', format3, 'Ben', valueIn(format3, 'first.player')],
])('a host and a pupil in %s', (_format, saved, pupil, host) => {
  test("the pupil's waiting moves are played, the refused one is told of, and the choice is kept", async () => {
    const page = await browserWith(saved);
    await page.open();
    await page.hears('u: hit');
    await page.sees(/Not played: \W?7/);
    expect(await page.guessesOnServer()).toEqual(['c', 'r', 'u']);
    const player = valueIn(saved, `${valueIn(saved, 'seat')}.player`);
    expect(await newGameRequest(page)).toMatchObject({ mode: 'classic', list: 'one', player });
  });

  test('the host, who was locked, is signed out, and her link brings back her challenge and her daily', async () => {
    const page = await browserWith(saved);
    expect(await listedPlayers(page)).toEqual([`Carry on as ${pupil}`]);
    expect(JSON.stringify(await storageOf(page))).not.toContain(host);

    await useLink(page, host);
    await opensChallenge(page);
    await page.open('#daily=2027-01-04&mode=classic&list=one');
    await page.hears('You won. The word was crushing.');
  });
});

test('a host of format 2 who has no link is not signed out, since nothing could bring her back', async () => {
  const entries = Object.entries(format2Shared.browser).filter(([key]) => !/\.first\.(player|game)/.test(key));
  const page = await browserWith({ ...format2Shared, browser: Object.fromEntries(entries) });
  expect(await listedPlayers(page)).toEqual(['Player 1', 'Player 2']);
  await page.button('Player 1').click();
  await opensChallenge(page);
});

test('a host of format 3 who was not locked stays, with her name and her challenge', async () => {
  const profile = JSON.stringify({ ...valueIn(format3, 'first.profile'), hasLeft: false });
  const page = await browserWith({ ...format3, browser: { ...format3.browser, 'wickedwords.first.profile': profile } });
  expect(await listedPlayers(page)).toEqual(['Ann', 'Ben']);
  await page.button('Ann').click();
  await opensChallenge(page);
});

test("a locked host's waiting moves are played once her link has brought her back", async () => {
  const seat = valueIn(format3, 'seat');
  const locked = { [`wickedwords.${seat}.profile`]: JSON.stringify({ picture: 1, isHost: true, hasLeft: true }) };
  const page = await browserWith({ ...format3, browser: { ...format3.browser, ...locked } });
  await useLink(page, valueIn(format3, `${seat}.player`));
  await page.open('#game=vlc9y18b8q4a9pzklgrhrf');
  await page.hears('u: hit');
  await page.sees(/Not played: \W?7/);
  expect(await page.guessesOnServer()).toEqual(['c', 'r', 'u']);
});

test.each([
  ['format 1', { browser: format1 }],
  ['format 2', format2],
  ['format 2, shared', format2Shared],
  ['format 3', format3],
])('a second migration of %s changes nothing', async (_format, saved) => {
  const page = await browserWith(saved);
  page.isCutOff = true;
  await listedPlayers(page);
  const migrated = await storageOf(page);
  expect(migrated).not.toEqual(saved.browser);
  await page.reload();
  await page.sees('Who is playing?');
  expect(await storageOf(page)).toEqual(migrated);
});

describe('format 4', () => {
  test("lists two players, plays Ben's waiting moves, and tells of his refused one", async () => {
    const page = await browserWith(format4);
    expect(await listedPlayers(page)).toEqual(['Ben', 'Cleo']);
    await page.button('Ben').click();
    await page.open('#game=shd3ryizroc4n6vlk7uqq7');
    await page.hears('u: hit');
    await page.sees(/Not played: \W?12345678/);
    expect(await page.guessesOnServer()).toEqual(['c', 'r', 'u']);
  });

  test('gives Cleo her own challenge and choice', async () => {
    const page = await browserWith(format4);
    await page.open();
    await page.button('Cleo').click();
    await opensChallenge(page);
    expect(await newGameRequest(page)).toMatchObject({ mode: 'wicked' });
  });

  test('gives the host who signed out her challenge, by her link', async () => {
    const page = await browserWith(format4);
    await useLink(page, format4.signedOutHost);
    await opensChallenge(page);
  });
});
