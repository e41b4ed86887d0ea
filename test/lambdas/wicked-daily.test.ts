import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import { parseList } from '../../shared';
import { dateAt } from '../../shared/games/daily';
import { wordsFitting } from '../../tools/bench/baselines/strings';
import { madeUpWords } from '../../tools/harness/made-up-words';
import { deviceWith } from '../support/device';
import { functionsWith } from '../support/functions';
import { commonestLetter } from '../support/string-rules';

const DAY = 86_400_000;
const world = functionsWith({ 'en.txt': madeUpWords(1500, 8).join('\n') });
const request = { mode: 'wicked', daily: '2027-01-10' };
const writesIn = (calls) => calls.filter(({ action }) => /Put|Update/.test(action));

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
  const { parLine } = (await api.get(`/games/${lost.id}/review`)).body;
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

test('on en, half a year of positions are all different, large, not free, and end on words that players know', async () => {
  const en = require(join(DIST, 'lists/en.js'));
  const { client, clock } = deviceWith({ en });
  const patterns = new Set();
  for (let day = 0; day <= 180; day++, clock.now += DAY) {
    const game = await client.start({ mode: 'wicked', daily: dateAt(clock.now) });
    const { pattern, given, par, length } = game.state;
    patterns.add(pattern);
    const seen = () => ({ ...game.state, guesses: [...given, ...game.state.guesses] });
    let candidates = wordsFitting([...en.byLength.get(length).keys()], pattern, given.join(''));
    expect([candidates.length >= 8, par >= 1, given.length <= 3]).toEqual([true, true, true]);
    while (candidates.length > 1 && game.state.status === 'playing') {
      await game.guess(commonestLetter(candidates, seen()));
      candidates = wordsFitting(candidates, game.state.pattern, seen().guesses.join(''));
    }
    expect(en.levels.get(game.state.word ?? candidates[0])).toMatch(/easy|medium/);
  }
  expect(patterns.size).toBe(181);
});

test.each([['otter'], ['a'], ['sea otter\nred panda'], ['ab\ncd\nef']])(
  'the list %j gets some Wicked daily',
  async (text) => {
    const { client } = deviceWith({ en: parseList(text) });
    const game = await client.start(request);
    expect(game.state.pattern).toContain('_');
    await game.resign();
    const again = await client.start(request);
    for (const key of (await game.review()).parLine) await again.guess(key);
    expect([again.state.status, again.state.missed.length]).toEqual(['won', again.state.par]);
  },
);
