// Buttons are pressed by key, since the page takes two quick clicks in one place for a double tap.
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { dailyOf, NO_WORKER, newPlayer, newTab, openLinkOf, playerOf, setHidden, solve, textOf } from './steps';

const backend = backendWith({ 'one.txt': 'birthday' });
const newPage = chromiumOn(backend);
const DAILY = dailyOf('one');
const MINUTE_MS = 60_000;

const savedIn = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const pick = (page, name) => page.getByRole('button', { name }).press('Enter');

async function deviceOf(name) {
  const page = await newPage({ ...NO_WORKER, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.open('#games');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Tab');
  await page.locator('header').getByText(name).waitFor();
  return page;
}

async function addPlayer(page, name) {
  await page.sees('Who is playing?');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('header').getByText(name).waitFor();
}

async function handTo(page, name) {
  await page.link('Switch player').press('Enter');
  await addPlayer(page, name);
}

async function askToSignOut(page) {
  await page.link('Switch player').press('Enter');
  await page.button('Sign out').press('Enter');
}

async function confirmSignOut(page) {
  await page.button('Yes, sign out').press('Enter');
  await page.locator('.pick.current').waitFor({ state: 'detached' });
  await page.sees('Who is playing?');
}

/** Ben and Amy share a device, and Amy is one letter from the end of the daily. */
async function amyAtHerDaily() {
  const page = await deviceOf('Ben');
  await handTo(page, 'Amy');
  await page.open(DAILY);
  await page.isPlayable();
  await page.keyboard.type('birthda');
  await page.hears('a: hit');
  return page;
}

async function makeQuiz(player) {
  return (await backend.post('/rooms', { player, words: [{ secret: 'walrus' }] })).body.room;
}

async function setChallenge(page, secret) {
  await page.open('#challenges');
  await page.getByLabel('Secret word or phrase').fill(secret);
  await page.button('Make a link').press('Enter');
  await page.sees('Everyone with this link');
}

describe('a tab plays as one player', () => {
  test('a new tab shows only "Who is playing?", whatever its address, and then the picked player\'s own game', async () => {
    const amy = await amyAtHerDaily();
    let tab;
    for (const address of ['', '#today', '#games', DAILY]) {
      tab = await newTab(amy, backend);
      await tab.open(address);
      await tab.sees('Who is playing?');
      expect(await textOf(tab)).not.toMatch(/Give up|Daily|#player=|a: hit/);
    }
    await pick(tab, 'Ben');
    await tab.isPlayable();
    expect(await tab.locator('header').innerText()).toContain('Ben');
    expect(await tab.locator('.keys .hit').count()).toBe(0);

    await amy.reload();
    await amy.hears('a: hit');
    expect(await amy.locator('header').innerText()).toContain('Amy');
  });

  test('a tab asks again after ten minutes out of sight, and not after nine', async () => {
    const page = await amyAtHerDaily();
    await page.clock.install();
    async function hideFor(minutes) {
      await setHidden(page, true);
      await page.clock.fastForward(minutes * MINUTE_MS);
      await setHidden(page, false);
    }
    await hideFor(9);
    expect(await textOf(page)).toContain('Give up');
    await hideFor(10);
    await page.sees('Who is playing?');
    expect(await textOf(page)).not.toMatch(/Give up|Daily|Sign out|a: hit/);
    await pick(page, 'Amy');
    await page.hears('a: hit');
  });

  test('each player has their own choices', async () => {
    const page = await deviceOf('Ben');
    const language = page.getByLabel('Language of the words');
    await page.open('#choose');
    await language.selectOption('es');
    await page.getByLabel('Hard').check();
    await handTo(page, 'Amy');
    await page.isPlayable();
    await page.open('#choose');
    expect(await language.inputValue()).toBe('en');
    expect(await page.getByLabel('Easy').isChecked()).toBe(true);

    await page.link('Switch player').press('Enter');
    await pick(page, 'Ben');
    await page.isPlayable();
    await page.open('#choose');
    expect(await language.inputValue()).toBe('es');
    expect(await page.getByLabel('Hard').isChecked()).toBe(true);
  });

  test("a challenge is played as Ann or as someone else, and never under another name in Ann's games", async () => {
    const { challenge, key } = (await backend.post('/challenges', { secret: 'walrus' })).body;
    const page = await deviceOf('Ann');
    await page.open(`#challenge=${challenge}`);
    await page.button('Play as Ann').waitFor();
    expect(await page.getByRole('textbox').count()).toBe(0);
    await page.link('Someone else').press('Enter');
    await addPlayer(page, 'Ben');
    await page.button('Play as Ben').press('Enter');
    await solve(page, 'walrus');
    const { games } = (await backend.get(`/challenges/${challenge}/results?key=${key}`)).body;
    expect(games.map(({ name }) => name)).toEqual(['Ben']);

    await page.link('Someone else').press('Enter');
    await pick(page, 'Ann');
    await page.button('Play as Ann').waitFor();
  });
});

describe('Switch player', () => {
  test("says that players are no secret, and Back then opens none of the last player's addresses", async () => {
    const page = await deviceOf('Amy');
    await page.start({ list: 'one' });
    const amysGame = page.url();
    await page.link('Today').press('Enter');
    await page.link('Switch player').press('Enter');
    await page.sees('can open each other’s games');
    await addPlayer(page, 'Ben');
    await page.isPlayable();
    for (let step = 0; step < 3; step++) {
      await page.goBack();
      await page.sees('New puzzles in');
      expect(page.url()).not.toBe(amysGame);
    }
    await page.goto(amysGame);
    await page.waitForURL(/#today$/);
  });

  test("a player's link leaves the address at once, and replaces a visitor who has made no move", async () => {
    const player = await newPlayer(backend);
    const page = await newPage(NO_WORKER);
    await page.open();
    await page.isPlayable();
    await page.open(`#player=${player}`);
    await page.sees('Carry on as this player?');
    expect(page.url()).not.toContain(player);
    await page.button('Yes, it is me').press('Enter');
    await page.sees('New puzzles in');

    const tab = await newTab(page, backend);
    await tab.open();
    await tab.sees('New puzzles in');
    expect(await playerOf(tab)).toBe(player);
    await tab.link('Switch player').press('Enter');
    await tab.sees('Who is playing?');
    expect(await tab.locator('.pick').count()).toBe(1);
  });

  test("a teacher's link on another device says where her challenges are", async () => {
    const tablet = await deviceOf('Ms Lee');
    await setChallenge(tablet, 'walrus');
    const laptop = await newPage(NO_WORKER);
    await openLinkOf(laptop, await playerOf(tablet));
    await laptop.link('Challenge a friend').press('Enter');
    await laptop.sees('only in the browser where it was set');
  });
});

describe('Sign out', () => {
  test("puts a teacher's quiz, challenge and copied link out of reach, and her link brings them back", async () => {
    const page = await deviceOf('Ms Lee');
    await setChallenge(page, 'narwhal');
    const player = await playerOf(page);
    const room = await makeQuiz(player);
    await page.open(`#room=${room}`);
    await page.sees('For the host');
    const otherTab = await newTab(page, backend);
    await otherTab.open(`#room=${room}`);
    await otherTab.sees('For the host');

    await page.bringToFront();
    await askToSignOut(page);
    await page.button('Copy link').press('Enter');
    await page.button('Copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(player);
    await confirmSignOut(page);
    expect(await page.evaluate(() => navigator.clipboard.readText())).not.toContain(player);
    expect(await savedIn(page)).not.toMatch(new RegExp(`${player}|Ms Lee`));
    await otherTab.sees('Who is playing?');

    await addPlayer(page, 'Ben');
    await page.button('Join').waitFor();
    await page.open('#challenges');
    await page.sees('None was set here');

    await page.link('Switch player').press('Enter');
    await page.getByLabel('Paste your player link').fill(link);
    await page.button('Use this link').press('Enter');
    await page.sees('New puzzles in');
    await page.link('Challenge a friend').press('Enter');
    await page.sees('narwhal');
    await page.open(`#room=${room}`);
    await page.sees('For the host');
  });

  test("is offered on a quiz's last screen, and leaves nothing of the pupil", async () => {
    const room = await makeQuiz(await newPlayer(backend));
    const page = await deviceOf('Ms Lee');
    await page.open(`#room=${room}`);
    // The room's title takes the focus when it comes, which could be between a link's focus and its Enter.
    await page.button('Join').waitFor();
    await askToSignOut(page);
    await confirmSignOut(page);
    await addPlayer(page, 'Amy');
    await page.button('Join').press('Enter');
    await solve(page, 'walrus');
    const amy = await playerOf(page);
    await page.button('Back to the quiz').press('Enter');
    await page.button('Sign out for the next player').press('Enter');
    await confirmSignOut(page);
    expect(await savedIn(page)).not.toMatch(new RegExp(`${amy}|Amy|walrus`));

    await addPlayer(page, 'Ben');
    await page.button('Join').waitFor();
    await page.goBack();
    await page.sees('New puzzles in');
    expect(await textOf(page)).not.toMatch(/Amy|walrus/);
  });

  test("leaves nothing for Back to find: Maya's daily does not become Ben's", async () => {
    const page = await deviceOf('Ben');
    await handTo(page, 'Maya');
    await page.isPlayable();
    await page.open(DAILY);
    await solve(page, 'birthday');
    await page.link('Today').press('Enter');
    await askToSignOut(page);
    await confirmSignOut(page);
    await pick(page, 'Ben');
    await page.isPlayable();
    for (let step = 0; step < 3; step++) {
      await page.goBack();
      await page.sees('New puzzles in');
      expect(await textOf(page)).not.toMatch(/Maya|birthday|Won/);
    }
    const { dailies } = (await backend.get(`/players/${await playerOf(page)}`)).body;
    expect(dailies).toEqual([]);
  });

  test('is refused while a move is waiting', async () => {
    const page = await deviceOf('Amy');
    await page.start({ list: 'one' });
    const game = await page.stored();
    await page.route('**/guesses', (route) => route.abort());
    await page.keyboard.type('z');
    await askToSignOut(page);
    await page.button('Yes, sign out').press('Enter');
    await page.sees('Some moves have not been sent yet');

    await page.unroute('**/guesses');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.button('Carry on as Amy').press('Enter');
    await page.hears('z: miss');
    await askToSignOut(page);
    await confirmSignOut(page);
    expect((await backend.read(game)).guesses).toEqual(['z']);
  });
});
