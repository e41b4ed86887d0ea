import './no-preact';
import fc from 'fast-check';
import { MODE_NAMES } from '../../clients/web/modes';
import { guessOf, isInProgress } from '../../clients/web/store/moves';
import { onBoard } from '../../clients/web/store/state';
import { failure, pretendBrowser, pretendInternet, settle } from './pretend-browser';

const FAILURES = ['network_error', 'timeout', 'throttled', 'unavailable', 'internal_error', 'route_not_found'];
const LETTERS = [...'eatrnkscbpl7mjuhigdfoqvwxyz'];
const WEIGHTS = {
  move: 10,
  deliver: 14,
  lose: 3,
  reload: 2,
  back: 2,
  storageEvent: 2,
  newTab: 1,
  switchMode: 2,
  daily: 1,
  challenge: 1,
  playAgain: 1,
  onDevice: 1,
  retry: 2,
  tick: 1,
  otherDevice: 1,
};
const step = fc.tuple(
  fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))),
  fc.noBias(fc.nat(999)),
  fc.noBias(fc.nat(999)),
);

const nameOf = (move) => guessOf(move) ?? move.kind;
const seenAtAll = { played: 0, told: 0, slices: 0, lostAnswers: 0 };

/** Every move of a game differs from its others, so that each can be followed from the tap to the backend. */
function nextMove(game, count, pick) {
  if (count === 2) return { kind: 'hint' };
  if (count === 9) return { kind: 'resign' };
  const letter = LETTERS[count] ?? `word${count}`;
  if ('pattern' in game) return { kind: 'guess', guess: letter };
  const { start, end } = game.steps[game.turn];
  return { kind: 'guess', guess: letter.repeat(end - start + (pick % 8 ? 1 : 2)) };
}

async function run(steps, firstMode) {
  const internet = pretendInternet();
  const games = new Map();
  const browser = pretendBrowser(internet, {
    onShow(state) {
      const saved = onBoard(state);
      if (!saved?.game) return;
      if (!games.has(saved.id)) games.set(saved.id, { ...saved, taps: new Map(), told: new Set(), tried: 0 });
      for (const { move } of saved.unplayed) games.get(saved.id).told.add(nameOf(move));
    },
  });
  browser.storage.setItem('wickedwords.settings', JSON.stringify({ mode: firstMode, length: 6 }));
  const { challenge } = await internet.server.createChallenge({ secret: 'planet', mode: 'criss-cross' });
  const tabs = [await browser.openTab(), await browser.openTab()];

  // A call and its answer each wait on the wire, and may be overtaken or lost.
  const wire = [];
  const crossing = (isAnswer) => new Promise((deliver, lose) => wire.push({ deliver, lose, isAnswer }));
  internet.carry = async (_name, perform) => {
    await crossing(false);
    const answer = perform();
    await answer.catch(() => {});
    await crossing(true);
    return answer;
  };
  const take = (pick) => wire.splice(pick % (wire.length || 1), 1)[0];

  const actions = {
    move(tab, pick) {
      const { game, waiting } = tab.saved ?? {};
      // The Criss-Cross board holds a guess back while one waits.
      if (game?.status !== 'playing' || ('steps' in game && waiting.length > 0)) return;
      // No move can follow giving up, and the board shows that.
      if (games.get(game.id).tried > 9) return;
      const known = games.get(game.id);
      const move = nextMove(game, known.tried++, pick);
      known.taps.set(nameOf(move), game.turn);
      internet.time += 1000;
      for (let press = 0; press <= pick % 2; press++) tab.events.play(move);
    },
    deliver: (_tab, pick) => take(pick)?.deliver(),
    lose(_tab, pick) {
      const lost = take(pick);
      if (lost?.isAnswer) seenAtAll.lostAnswers++;
      lost?.lose(failure(FAILURES[pick % FAILURES.length]));
    },
    reload: (tab) => tab.reload(),
    back: (tab) => tab.back(),
    storageEvent: (tab) => tab.do('storageChanged'),
    newTab: async (tab, pick) => tabs.length < 3 && tabs.push(await browser.openTab(pick % 3 ? tab.address : '')),
    switchMode: (tab, pick) => tab.do('switchMode', MODE_NAMES[pick % MODE_NAMES.length]),
    daily: (tab) => tab.do('openDaily', tab.game?.mode === 'criss-cross' ? 'criss-cross' : 'classic'),
    challenge: async (tab) => (await tab.follow(`#challenge=${challenge}`)).do('acceptChallenge', ''),
    playAgain: (tab) => tab.do('playAgain'),
    onDevice: (tab, pick) => tab.do('playOnDevice', MODE_NAMES[pick % MODE_NAMES.length]),
    retry: (tab) => tab.do('retry'),
    tick: (tab) => tab.do('tick'),
    async otherDevice({ game, saved }) {
      if (game?.status !== 'playing' || saved.onDevice) return;
      const session = await internet.server.resume(game.id);
      const known = games.get(game.id);
      const move = session.state.status === 'playing' && nextMove(session.state, known.tried, 1);
      if (move.kind !== 'guess') return;
      known.tried++;
      const { turn } = session.state;
      await session.guess(move.guess).then(
        () => known.taps.set(move.guess, turn),
        () => {},
      );
    },
  };
  for (const [name, tab, pick] of steps) {
    await actions[name](tabs[tab % tabs.length], pick);
    await settle();
  }

  internet.fail();
  for (; wire.length > 0; await settle()) take(0).deliver();
  for (const [id, { address, onDevice, taps, told }] of games) {
    const tab = await browser.openTab(address);
    if (tab.question) await tab.do('pickPlayer', tab.state.saved.seat);
    const { state: truth } = await (onDevice ? browser.device : internet.server).resume(id);
    expect(tab.game).toMatchObject({ id, turn: truth.turn, status: truth.status });
    expect(tab.saved.waiting).toEqual([]);
    expect(isInProgress(tab.saved)).toBe(truth.status === 'playing');

    const guesses = truth.guesses ?? truth.steps.flatMap(({ guess }) => guess ?? []);
    const played = guesses.map((guess) => (truth.hints?.includes(guess) ? 'hint' : guess));
    if (truth.turn > guesses.length) played.push('resign');
    // Each tap is there exactly once: among the moves played, or those that the player was told of.
    expect([...played, ...told].sort()).toEqual([...taps.keys()].sort());
    // A slice is played at the step for which it was typed.
    if (truth.steps) expect(guesses.map((guess) => taps.get(guess))).toEqual(guesses.map((_, turn) => turn));
    seenAtAll.played += played.length;
    seenAtAll.told += told.size;
    seenAtAll.slices += truth.steps ? guesses.length : 0;
  }
}

test('under any taps, reloads, tabs and failures, no game is lost and each move is played once or announced', async () => {
  const steps = fc.array(step, { minLength: 40, maxLength: 160, size: 'max' });
  const { PAGE_RUNS = 100, PAGE_SEED = 1 } = process.env;
  await fc.assert(fc.asyncProperty(steps, fc.constantFrom(...MODE_NAMES, 'criss-cross'), run), {
    seed: Number(PAGE_SEED),
    // Taking a step out changes what all later ones pick, so shrinking takes minutes and finds little.
    endOnFailure: true,
    numRuns: Number(PAGE_RUNS),
  });
  expect(Math.min(...Object.values(seenAtAll))).toBeGreaterThan(50);
});
