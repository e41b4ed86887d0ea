import { createLocalClient } from '../../clients/local';
import { readList, resolveListFile } from '../../files/list-file';
import { parseList } from '../../shared';
import { dateAt } from '../../shared/games/daily';
import { parWithStrings, wordsFitting } from '../../tools/bench/baselines/strings';
import { madeUpWords } from '../../tools/harness/made-up-words';
import { seededRandom } from '../../tools/harness/seeded-random';
import { gameOn } from '../support/engine';
import { functionsWith } from '../support/functions';
import { groupsOf, holdersIn } from '../support/string-rules';

const DAY = 86_400_000;
const world = functionsWith({ 'en.txt': madeUpWords(1500, 8).join('\n') });
const request = { mode: 'wicked', daily: '2027-01-10' };
const builtIn = (name) => readList(resolveListFile(name));
const english = builtIn('en');
const writesIn = (calls) => calls.filter(({ action }) => /Put|Update/.test(action));

function deviceWith(lists) {
  const [clock, random] = [{ now: Date.parse('2027-01-10T12:00Z') }, seededRandom(1)];
  const newId = () => random().toFixed(22).slice(2);
  return { clock, client: createLocalClient({ lists, now: () => clock.now, random, newId }) };
}

beforeEach(() => {
  world.now = Date.parse('2027-01-10T12:00Z');
});

test('everyone gets one opening position, whose given keys are free, and which takes no hint and no debug', async () => {
  const api = world.instance();
  const [game, other] = [await api.start(request), await world.instance().start(request)];
  expect(game).toMatchObject({ turn: 0, guesses: [], missed: [], maxMisses: game.par + 5, chancesLeft: game.par + 5 });
  expect({ ...other, id: game.id }).toEqual(game);
  expect(new Set(game.pattern.replaceAll('_', ''))).toEqual(new Set(game.given));
  expect((await api.guess(game, game.given[0])).body.code).toBe('already_guessed');
  expect((await api.post(`/games/${game.id}/hints`, { turn: 0 })).body.code).toBe('no_hint');
  expect((await api.start({ ...request, debug: true })).code).toBe('invalid_request');
  expect(game.parLine).toBeUndefined();
});

test("the review's line makes par, with one write a move, and results belong to the position", async () => {
  const api = world.instance();
  const daily = '2027-01-09';
  const lost = await api.resign(await api.start({ ...request, daily }));
  expect(lost.candidates).toBeUndefined();
  const { parLine, parMisses } = (await api.get(`/games/${lost.id}/review`)).body;
  const { player } = (await api.post('/players')).body;
  let game = await api.start({ ...request, daily, player });
  for (const key of parLine.slice(0, -1)) {
    const calls = await world.callsOf(async () => {
      game = (await api.guess(game, key)).body;
    });
    expect(writesIn(calls)).toHaveLength(1);
    expect(writesIn(calls)[0].request.length).toBeLessThan(1500);
  }
  game = await api.play(game, parLine.slice(-1));
  expect([game.status, game.missed.length]).toEqual(['won', game.par]);
  expect(parMisses).toEqual(game.missed);
  expect((await api.get(`/dailies/${daily}/results?mode=wicked`)).body).toEqual({
    played: 2,
    won: 1,
    misses: { [game.par]: 1 },
  });
  expect((await api.get(`/players/${player}`)).body.streaks).toMatchObject([{ mode: 'wicked', current: 1 }]);
  expect((await api.get(`/players/${player}/dailies?mode=wicked`)).body.dailies).toMatchObject([
    { misses: game.par, par: game.par },
  ]);
});

test.each(['classic', 'wicked'])(
  'two hundred players who start an undrawn %s daily at once get one puzzle',
  async (mode) => {
    const instances = Array.from({ length: 10 }, () => world.instance());
    const start = (_, number) => instances[number % instances.length].start({ mode, daily: '2027-01-08' });
    const games = await Promise.all(Array.from({ length: 200 }, start));
    // A busy machine can pass the deadline, and then a client sends the start again.
    for (const [number, game] of games.entries())
      if (game.code === 'unavailable') games[number] = await start(game, number);
    const stored = (await world.itemsWith('game#')).filter(({ pk }) => games.some(({ id }) => pk.S === `game#${id}`));
    expect(stored).toHaveLength(200);
    expect(new Set(stored.map(({ game }) => JSON.stringify([game.M.pattern, game.M.word]))).size).toBe(1);
  },
);

/** Starts the dailies of successive days, and expects each to be a good one that has not come before. */
async function goodDailies(list, days, play = async () => {}) {
  const { client, clock } = deviceWith({ en: list });
  const [games, patterns] = [[], new Set()];
  for (; games.length < days; clock.now += DAY) {
    const game = await client.start({ mode: 'wicked', daily: dateAt(clock.now) });
    expect(game.state.candidates.length).toBeGreaterThanOrEqual(8);
    expect(game.state.candidates.length).toBeLessThanOrEqual(30);
    expect(game.state.par).toBeGreaterThanOrEqual(1);
    games.push(game);
    patterns.add(game.state.pattern);
    await play(game);
  }
  expect(patterns.size).toBe(days);
  return games;
}

/** Glances at five of the words, and takes their commonest letter. */
function glance({ candidates, given, guesses }, random) {
  const left = [...candidates];
  const five = candidates.slice(0, 5).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  const letters = [...holdersIn(five)].filter(([letter]) => ![...given, ...guesses].includes(letter));
  return letters.sort(([, a], [, b]) => b - a)[0][0];
}

test('on en, a year of dailies are good and all different, and a player who glances at the words wins them', async () => {
  const random = seededRandom(1);
  const games = await goodDailies(english, 365, async (game) => {
    const { pattern, given, length, candidates, par } = game.state;
    expect(candidates).toEqual(wordsFitting([...english.byLength.get(length).keys()], pattern, given.join('')).sort());
    if (par <= 3) expect(par).toBe(parWithStrings({ pattern, words: candidates }));
    while (game.state.status === 'playing') await game.guess(glance(game.state, random));
  });
  const won = games.filter(({ state }) => state.status === 'won');
  const shareOnPar = won.filter(({ state }) => state.missed.length === state.par).length / games.length;
  expect(won.length / games.length).toBeGreaterThanOrEqual(0.95);
  expect(shareOnPar).toBeGreaterThanOrEqual(0.25);
  expect(shareOnPar).toBeLessThanOrEqual(0.6);
});

test.each('ar de es fr hi id it pl pt ru tr'.split(' '))(
  'on %s, 60 dailies are good and all different',
  async (name) => {
    await goodDailies(builtIn(name), 60);
  },
);

test('the review calls a letter best if it is on a best line, or if no other is in more words', async () => {
  const { client, clock } = deviceWith({ en: english });
  const kinds = new Set();
  for (let day = 0; day < 10; day++, clock.now += DAY) {
    for (const letter of 'etaoinsrlzdm') {
      const game = await client.start({ mode: 'wicked', daily: dateAt(clock.now) });
      const { given, candidates, par } = game.state;
      if (given.includes(letter) || par > 3) continue;
      const { pattern, candidates: words = [game.state.word], missed } = await game.guess(letter);
      if (game.state.status === 'playing') await game.resign();
      const isOnBestLine = missed.length + parWithStrings({ pattern, words }) === par;
      const holders = [...holdersIn(candidates)].filter(([key]) => !given.includes(key));
      const isCommonest = new Map(holders).get(letter) === Math.max(...holders.map(([, count]) => count));
      expect((await game.review()).moves[0].isBest).toBe(isOnBestLine || isCommonest);
      if (!isCommonest) kinds.add(isOnBestLine);
    }
  }
  expect(kinds.size).toBe(2);
});

test('an older daily that began with more than 30 candidates shows them once 30 are left', () => {
  const words = madeUpWords(200, 8);
  const table = gameOn(words, { maxMisses: 26 });
  table.game = { ...table.game, opening: { pattern: '________', given: [], par: 2, parLine: '' } };
  for (const letter of 'etaoinsr') {
    const fitting = wordsFitting(words, table.view.pattern, table.view.guesses.join('')).sort();
    expect(table.view.candidates).toEqual(fitting.length > 30 ? undefined : fitting);
    table.play(letter);
  }
  expect(table.view.candidates).toBeDefined();
});

describe('easy Wicked', () => {
  const easy = { mode: 'wicked', level: 'easy' };
  const ORDER = 'esiarntolcdugpmhbyfvkwzxjq';

  test('ends on many words for one order of letters, which still wins', async () => {
    const { client } = deviceWith({ en: english });
    const ends = [];
    while (ends.length < 100) {
      const game = await client.start(easy);
      const { given, maxMisses, par, candidates } = game.state;
      expect({ given, maxMisses, par, candidates }).toEqual({ given: [expect.any(String)], maxMisses: 16 });
      for (const letter of ORDER.replace(given[0], '')) if (game.state.status === 'playing') await game.guess(letter);
      ends.push(game.state);
    }
    expect(new Set(ends.map(({ word }) => word)).size).toBeGreaterThanOrEqual(40);
    expect(ends.filter(({ status }) => status === 'won').length).toBeGreaterThanOrEqual(85);
  });

  test('takes hints to the end, and its debug groups count the given key', async () => {
    const words = ['bell', 'fell', 'sell', 'tell', 'belt', 'felt', 'melt', 'best', 'test', 'fest'];
    const { client } = deviceWith({ en: parseList(words.join('\n')) });
    for (let count = 0; count < 20; count++) {
      const game = await client.start({ ...easy, debug: true });
      const { given } = game.state;
      await expect(game.guess(given[0])).rejects.toMatchObject({ code: 'already_guessed' });
      while (game.state.status === 'playing') {
        const fitting = wordsFitting(words, game.state.pattern, [...given, ...game.state.guesses].join(''));
        const { guesses, debug } = await game.hint();
        expect(guesses).not.toContain(given[0]);
        expect(debug.groups).toEqual(groupsOf(fitting, [...given, ...guesses]));
      }
      expect(game.state.status).toBe('won');
    }
  });

  test.each([{ length: 8 }, { level: 'medium' }, { mode: 'nemesis' }])('gives no key with %j', async (other) => {
    expect(await world.instance().start({ ...easy, ...other })).toMatchObject({ pattern: '________' });
  });
});

const KANA = [
  ...'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんがぎぐげござじずぜぞだでどばびぶべぼ',
];

test.each([
  ['one word', 'otter'],
  ['one letter', 'a'],
  ['phrases', 'sea otter\nred panda'],
  ['words with nothing in common', 'ab\ncd\nef'],
  ['an alphabet', KANA.join('\n'), 'ja'],
  ['every pair of letters', KANA.flatMap((first) => KANA.map((second) => first + second)).join('\n'), 'ja'],
  [
    'thirty short words',
    KANA.slice(0, 30)
      .map((first, n) => first + KANA[(n * 7 + 3) % 46] + KANA[(n * 11 + 20) % 46])
      .join('\n'),
    'ja',
  ],
])('a list of %s gets some Wicked daily', async (_, text, language = 'en') => {
  const { client } = deviceWith({ en: parseList(text, language) });
  const game = await client.start(request);
  expect(game.state.pattern).toContain('_');
  await game.resign();
  const again = await client.start(request);
  for (const key of (await game.review()).parLine) await again.guess(key);
  expect([again.state.status, again.state.missed.length]).toEqual(['won', again.state.par]);
});
