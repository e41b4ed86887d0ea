// Random taps, reloads, tabs and lost calls. PAGE_SEED is the first seed, and PAGE_RUNS is how many are tried.
// A seed fixes the steps, but not the browser's timing.
import { seededRandom } from '../../tools/harness/seeded-random';
import { backendWith } from '../support/backend';
import { chromiumOn } from './driving';
import { NO_WORKER, newTab } from './steps';

const FIRST_SEED = Number(process.env.PAGE_SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.PAGE_RUNS ?? 2) }, (_, run) => FIRST_SEED + run);
const STEPS = 60;
/** Each game has its own list, whose name tells its board from the others. */
const LISTS = ['alpha', 'bravo', 'delta'];
/** Without "g" the word is never complete, so a game takes all of these. */
const LETTERS = 'abcdefhijklmnopqrstuvwxyz';

const backend = backendWith(Object.fromEntries(LISTS.map((list) => [`${list}.txt`, 'crushing'])));
const newPage = chromiumOn(backend);

/** Runs in each page, and reports every notice of moves that were not played, with the title of its board. */
function watchNotices() {
  new MutationObserver(() => {
    for (const notice of document.querySelectorAll('.board .notice p')) {
      const moves = notice.textContent.match(/^Not played: ([^.]*)/)?.[1];
      if (moves) reportNotPlayed(document.querySelector('.board h2').textContent, moves);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

// Playwright's own `goto` and `goBack` may return early, at the moment when the page marks the previous history entry.
const goTo = (tab, address) => tab.evaluate((hash) => location.assign(hash), address);
const goBack = (tab) => tab.evaluate(async () => void (navigation.canGoBack && (await navigation.back().finished)));
const hasBoard = (tab, { list }) => tab.locator('.board h2', { hasText: list }).waitFor({ state: 'attached' });

/** While the network is `lossy`, it loses a fifth of the requests, and a fifth of the answers. */
async function unreliableNetwork(context, random) {
  const network = { state: 'sound' };
  await context.route('**/games/**', async (route) => {
    const luck = network.state === 'lossy' ? random() : 1;
    if (network.state === 'cut' || luck < 0.2) return route.abort();
    if (luck >= 0.4) return route.continue();
    const request = route.request();
    await fetch(request.url(), { method: request.method(), body: request.postData() });
    return route.abort();
  });
  return network;
}

test.each(SEEDS)('each tap is played once, or announced as not played (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const first = await newPage(NO_WORKER);
  const context = first.context();
  const network = await unreliableNetwork(context, seededRandom(-seed));
  const games = [];
  await context.exposeFunction('reportNotPlayed', (title, moves) => {
    const { announced } = games.find(({ list }) => title.toLowerCase().includes(list));
    for (const letter of moves.match(/\b[a-z]\b/g) ?? []) announced.add(letter);
  });
  await context.addInitScript(watchNotices);

  for (const list of LISTS) {
    await first.start({ list, maxMisses: 50 });
    games.push({ list, id: (await first.stored()).id, unused: [...LETTERS], tapped: [], announced: new Set() });
  }
  const takeLetter = ({ unused }) => unused.splice(Math.floor(random() * unused.length), 1)[0];
  async function show(tab, game) {
    await goTo(tab, `#game=${game.id}`);
    await hasBoard(tab, game);
  }
  const tabs = [first];
  while (tabs.length < 2 + (seed % 2)) tabs.push(await newTab(first, backend));
  for (const tab of tabs) await tab.open(`#game=${games[0].id}`);

  async function tap(tab) {
    const address = await tab.evaluate(() => location.hash);
    const game = games.find(({ id }) => address.endsWith(id)) ?? oneOf(games);
    await show(tab, game);
    for (let taps = oneOf([1, 2, 3]); taps > 0 && game.unused.length > 0; taps--) {
      const letter = takeLetter(game);
      game.tapped.push(letter);
      await tab.keyboard.press(letter);
    }
  }
  async function moveOnAnotherDevice() {
    const game = oneOf(games);
    if (game.unused.length > 0) await backend.guess(await backend.read(game), takeLetter(game));
  }
  async function changeNetwork(tab) {
    network.state = oneOf(['sound', 'lossy', 'lossy', 'cut']);
    await tab.evaluate(() => dispatchEvent(new Event('online')));
  }
  const steps = [
    ...[tap, tap, tap, tap, tap, changeNetwork, changeNetwork, moveOnAnotherDevice],
    (tab) => tab.reload(),
    goBack,
    (tab) => goTo(tab, '#today').then(() => tab.sees('Daily puzzles')),
    (tab) => show(tab, oneOf(games)),
  ];
  network.state = 'lossy';
  for (let step = 0; step < STEPS; step++) await oneOf(steps)(oneOf(tabs));

  // The player comes back to each game in one tab, on a sound network.
  network.state = 'sound';
  for (const game of games) {
    await show(first, game);
    await first.evaluate(() => dispatchEvent(new Event('online')));
    await first.waitForFunction(() => !document.querySelector('.keys .waiting'));
    // Reports arrive in order, so this one comes after all those of the notices.
    await first.evaluate((list) => reportNotPlayed(list, ''), game.list);
    const { guesses } = await backend.read(game);
    const outcomesOf = (letter) => guesses.filter((guess) => guess === letter).length + game.announced.has(letter);
    const lost = game.tapped.filter((letter) => outcomesOf(letter) === 0);
    const doubled = game.tapped.filter((letter) => outcomesOf(letter) > 1);
    expect(lost).toEqual([]);
    expect(doubled).toEqual([]);
  }
});
