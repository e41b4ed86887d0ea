import fc from 'fast-check';
import { WickedwordsError } from '../../clients/http';
import { clientOver } from '../../clients/http/client';
import { createLocalClient } from '../../clients/local';
import { parseList } from '../../shared';

const lists = { en: parseList('crushing', 'en') };
const LETTERS = [...'caribuedsfhjnklmopqtvwxyz'];
const WEIGHTS = { move: 8, deliver: 14, lose: 2, refresh: 3, showWrites: 4, reload: 1, clear: 1, otherDevice: 1 };
const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))),
  fc.noBias(fc.nat(999)),
  fc.noBias(fc.nat(999)),
);

const ignore = () => {};
const settle = () => new Promise(setImmediate);
const nameOf = (move) => move.guess ?? move.kind;
const seenAtAll = { played: 0, refused: 0, slices: 0, hints: 0, lostAnswers: 0 };

async function run(steps, mode, tabCount) {
  const server = createLocalClient({ lists, random: () => 0.99 });
  const { state: first } = await server.start({ mode });
  /** Each move differs from all others, and maps to the turn for which it was made. */
  const made = new Map();
  const refused = new Set();
  let stored = null;

  // A call and its answer each wait on the wire, and may be overtaken or lost.
  const wire = [];
  const crossing = (isAnswer) => new Promise((deliver, lose) => wire.push({ deliver, lose, isAnswer }));
  const take = (pick) => wire.splice(pick % (wire.length || 1), 1)[0];

  async function openTab(state) {
    // A tab reads its own copy of storage, which shows the writes of other tabs only at `showWrites`.
    const tab = { copy: stored, isOpen: true };
    const storage = {
      getItem: () => tab.copy,
      setItem(_key, value) {
        if (tab.isOpen) stored = tab.copy = value;
      },
    };
    async function call(name, input) {
      await crossing(false);
      const answer = server.call(name, input);
      await answer.catch(ignore);
      await crossing(true);
      return tab.isOpen ? answer : new Promise(ignore);
    }
    tab.client = clientOver(call, storage);
    tab.game = await tab.client.restore(state);
    tab.game.subscribe(() => {
      for (const { move } of tab.game.refused) refused.add(nameOf(move));
    });
    return tab;
  }

  function nextGuess(turn, isValid) {
    if (!isValid) return `7${made.size}`;
    const letter = LETTERS[made.size];
    if (mode === 'classic') return letter;
    const { start, end } = first.steps[turn] ?? first.steps[0];
    return letter.repeat(end - start + 1);
  }

  const tabs = await Promise.all(Array.from({ length: tabCount }, () => openTab(first)));
  const actions = {
    move({ game }, pick) {
      if (made.size >= LETTERS.length) return;
      const last = game.waiting.at(-1);
      const turn = Math.max(game.state.turn, last ? made.get(nameOf(last)) + 1 : 0);
      const isHint = pick % 5 === 0 && !made.has('hint');
      const guess = nextGuess(turn, pick % 4 > 0);
      made.set(isHint ? 'hint' : guess, turn);
      for (let press = 0; press <= pick % 2; press++) (isHint ? game.hint() : game.guess(guess)).catch(ignore);
    },
    deliver: (_tab, pick) => take(pick)?.deliver(),
    lose(_tab, pick) {
      const lost = take(pick);
      if (lost?.isAnswer) seenAtAll.lostAnswers++;
      lost?.lose(new WickedwordsError('network_error', 'The call was lost.'));
    },
    refresh: ({ game }) => void game.refresh().catch(ignore),
    clear: ({ game }) => game.clearRefused(),
    async showWrites(tab) {
      tab.copy = stored;
      // This reads storage, as a browser's storage event would make the client do.
      await tab.client.restore(first);
    },
    async reload(tab) {
      // A write is late by less than a reload takes, so the tabs agree by then.
      for (const each of [...tabs, ...tabs]) await actions.showWrites(each);
      tab.isOpen = false;
      tabs[tabs.indexOf(tab)] = await openTab(tab.game.state);
    },
    async otherDevice() {
      const game = await server.resume(first.id);
      const { turn, status } = game.state;
      if (status !== 'playing' || made.size >= LETTERS.length) return;
      const guess = nextGuess(turn, true);
      made.set(guess, turn);
      await game.guess(guess).catch(() => refused.add(guess));
    },
  };
  for (const [name, tab, pick] of steps) {
    await actions[name](tabs[tab % tabs.length], pick);
    await settle();
  }

  for (const tab of [...tabs, ...tabs]) {
    await actions.showWrites(tab);
    actions.refresh(tab);
    for (await settle(); wire.length > 0; await settle()) take(0).deliver();
  }
  const { state: truth } = await server.resume(first.id);
  for (const { game } of tabs) {
    expect(game.state).toEqual(truth);
    expect(game.waiting).toEqual([]);
  }
  const guesses = truth.guesses ?? truth.steps.flatMap(({ guess }) => guess ?? []);
  const played = guesses.map((guess) => (truth.hints?.includes(guess) ? 'hint' : guess));
  // Each move is there exactly once: among those played, or those that any tab ever listed as refused.
  expect([...played, ...refused].sort()).toEqual([...made.keys()].sort());
  if (truth.steps) expect(guesses.map((guess) => made.get(guess))).toEqual(guesses.map((_, turn) => turn));
  seenAtAll.played += played.length;
  seenAtAll.refused += refused.size;
  seenAtAll.slices += truth.steps ? guesses.length : 0;
  seenAtAll.hints += truth.hints?.length ?? 0;
}

test('across tabs, reloads and failures, each move is played once or listed as refused, and never both', async () => {
  const steps = fc.array(step, { minLength: 20, maxLength: 100, size: 'max' });
  const { SESSION_RUNS = 400, SESSION_SEED = 1 } = process.env;
  await fc.assert(fc.asyncProperty(steps, fc.constantFrom('classic', 'criss-cross'), fc.constantFrom(2, 3), run), {
    seed: Number(SESSION_SEED),
    // Taking a step out changes what all later ones pick, so shrinking finds little.
    endOnFailure: true,
    numRuns: Number(SESSION_RUNS),
  });
  expect(Math.min(...Object.values(seenAtAll))).toBeGreaterThan(20);
});

test("a tab that wrote over a closed tab's move takes it back from the storage event, under its own key only", async () => {
  const browser = new EventTarget();
  globalThis.addEventListener = browser.addEventListener.bind(browser);
  const server = createLocalClient({ lists });
  const { state } = await server.start();
  async function tabOn(values, call) {
    const storage = { getItem: (key) => values.get(key), setItem: (key, value) => values.set(key, value) };
    return clientOver(call, storage, 'own').restore(state);
  }
  const [overwritten, stored] = [new Map(), new Map()];
  void (await tabOn(overwritten, () => new Promise(ignore))).guess('c');
  const open = await tabOn(stored, server.call);
  open.subscribe(ignore);
  delete globalThis.addEventListener;
  await settle();
  async function hear(key) {
    browser.dispatchEvent(Object.assign(new Event('storage'), { key, newValue: overwritten.get('own') }));
    await settle();
  }

  await hear('another player');
  expect(open.waiting).toEqual([]);
  await hear('own');
  expect(JSON.parse(stored.get('own'))).toMatchObject([{ move: { guess: 'c' }, stage: 'waiting' }]);
  expect((await open.refresh()).guesses).toEqual(['c']);
});
