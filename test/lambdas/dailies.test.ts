import fc from 'fast-check';
import { awsPorts, nodeSystem } from '../../lambdas/adapters/aws-ports';
import { parseList } from '../../shared';
import { discardDaily, findDrawnDaily } from '../../shared/actions/daily';
import { dateAt } from '../../shared/games/daily';
import { shuffledPlace } from '../../shared/games/shuffle';
import { madeUpWords } from '../../tools/harness/made-up-words';
import { deviceWith } from '../support/device';
import { functionsWith } from '../support/functions';

const DAY = 86_400_000;
const TWENTY = madeUpWords(20);
const LISTS = {
  'en.txt': madeUpWords(3000).join('\n'),
  'twenty.txt': TWENTY.join('\n'),
  'twin.txt': TWENTY.join('\n'),
  'edited.txt': TWENTY.join('\n'),
  'one.txt': 'otter',
  'two.txt': 'planet\nwombat',
};
const world = functionsWith(LISTS);
const wordOf = async (api, request) => (await api.resign(await api.start(request))).word;

/** The words of that many days' dailies. `apiOn` gives the backend of each day. */
async function wordsOver(days, list, apiOn, first = '2030-01-01') {
  const words = [];
  for (let day = 0; day < days; day++) {
    world.now = Date.parse(first) + day * DAY;
    words.push(await wordOf(apiOn(day), { daily: dateAt(world.now), list }));
  }
  return words;
}

const shortestGap = (words) =>
  Math.min(
    ...words.map((word, day) => (words.includes(word, day + 1) ? words.indexOf(word, day + 1) - day : Infinity)),
  );

test.each(['classic', 'criss-cross'])(
  'twenty first players at once get one %s word, which a redeploy keeps',
  async (mode) => {
    world.now = Date.parse('2027-05-05T12:00Z');
    const request = { daily: '2027-05-05', mode };
    const words = await Promise.all(Array.from({ length: 20 }, () => wordOf(world.unhurried(), request)));
    expect(words).toEqual(Array(20).fill(expect.stringMatching(/^[a-z]+$/)));
    expect(new Set(words).size).toBe(1);
    expect(await wordOf(world.redeployed({ 'en.txt': 'crushing' }), request)).toBe(words[0]);
  },
);

test.each([
  ['2027-06-09T09:59:59Z', 422],
  ['2027-06-09T10:00:00Z', 201],
  ['2027-06-18T11:59:59Z', 201],
  ['2027-06-18T12:00:00Z', 422],
])('the daily of 10 June, asked for at %s, gets %d', async (now, status) => {
  world.now = Date.parse(now);
  expect((await world.instance().post('/games', { daily: '2027-06-10' })).status).toBe(status);
});

describe('no entry comes again until half have been used', () => {
  test('on a list of 20, in an order that neither repeats nor follows from the list', async () => {
    const api = world.instance();
    const words = await wordsOver(60, 'twenty', () => api);
    expect(shortestGap(words)).toBeGreaterThan(10);
    expect(words.slice(20, 40)).not.toEqual(words.slice(0, 20));
    expect(await wordsOver(10, 'twin', () => api)).not.toEqual(words.slice(0, 10));
  });

  test('though the owner adds a word every few days', async () => {
    let api;
    const apiOn = (day) => {
      if (day % 5 === 0)
        api = world.redeployed({ 'edited.txt': [...TWENTY, ...madeUpWords(30, 5).slice(0, day / 5)].join('\n') });
      return api;
    };
    expect(shortestGap(await wordsOver(40, 'edited', apiOn))).toBeGreaterThan(10);
  });

  test('though all the open dates are drawn at once', async () => {
    world.now = Date.parse('2031-01-09T12:00Z');
    const dates = Array.from({ length: 9 }, (_, day) => `2031-01-0${day + 1}`).slice(1);
    const words = await Promise.all(dates.map((daily) => wordOf(world.unhurried(), { daily, list: 'twin' })));
    expect(new Set(words).size).toBe(dates.length);
  });

  test('on a list too long for its history, which stays under 2 KB', async () => {
    const { client, values, clock } = deviceWith({ en: parseList(madeUpWords(1100).join('\n')) });
    const words = [];
    for (; words.length < 1200; clock.now += DAY) {
      words.push((await (await client.start({ daily: dateAt(clock.now) })).resign()).word);
    }
    expect(shortestGap(words)).toBeGreaterThan(550);
    expect(values.get('wickedwords.local.history#classic#en').length).toBeLessThan(2048);
  });

  test('and a list of one has its word every day', async () => {
    expect(await wordsOver(2, 'one', world.instance.bind(null, {}))).toEqual(['otter', 'otter']);
  });
});

describe('a discarded daily', () => {
  const discard = async (date, mode, list) => {
    const system = { ...nodeSystem, now: () => world.now };
    const ports = awsPorts(world.environment, { client: world.instance().client, system })(AbortSignal.timeout(9000));
    await discardDaily(ports, { date, mode, list }, await findDrawnDaily(ports, { date, mode, list }));
  };
  const puzzleOf = async (api, request) => {
    const game = await api.start(request);
    const { word } = await api.resign(game);
    return request.mode === 'wicked' ? game.pattern : word;
  };

  test.each(
    ['classic', 'wicked', 'criss-cross'].flatMap((mode) => [
      [mode, 'en'],
      [mode, 'two'],
    ]),
  )(
    'in %s on %s gives way to another within a minute, with fresh results, and a begun game stays',
    async (mode, list) => {
      world.now = Date.parse('2029-03-05T12:00Z');
      const warm = world.instance();
      const request = { daily: '2029-03-05', mode, list };
      const played = async () => (await warm.get(`/dailies/2029-03-05/results?mode=${mode}&list=${list}`)).body.played;
      const { player } = (await warm.post('/players')).body;
      const begun = await warm.start({ ...request, player });
      let last = await puzzleOf(warm, request);
      // On the short list, this pushes the daily out of the recent ones.
      await warm.start({ ...request, daily: '2029-03-04' });
      for (let round = 0; round < 3; round++) {
        expect(await played()).toBe(1);
        await discard(request.daily, mode, list);
        world.now += 60_000;
        await warm.start(request);
        expect(await played()).toBe(0);
        const next = await puzzleOf(warm, request);
        expect(next).not.toBe(last);
        last = next;
        world.now += 1000;
      }
      expect(await warm.start({ ...request, player })).toEqual(begun);
    },
  );

  test('must have been drawn, and a dated entry is left to its list', async () => {
    world.now = Date.parse('2029-04-05T12:00Z');
    await expect(discard('2029-04-05', 'classic', 'dated')).rejects.toThrow(/Nobody has started/);
    await world
      .redeployed({ 'dated.txt': 'Word\tDate\notter\t2029-04-05' })
      .start({ daily: '2029-04-05', list: 'dated' });
    await expect(discard('2029-04-05', 'classic', 'dated')).rejects.toThrow(/Edit the list/);
  });
});

test('a shuffle gives each place once', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.func(fc.nat()), (size, secret) => {
      const places = [...Array(size).keys()];
      expect(places.map((place) => shuffledPlace(place, size, secret)).sort((a, b) => a - b)).toEqual(places);
    }),
  );
});

describe('an entry with a date', () => {
  const sheet = (...rows) => ({ 'class.txt': ['Word\tDate', ...rows].join('\n') });
  const resultsOf = async (api, date) => (await api.get(`/dailies/${date}/results?list=class`)).body;

  test('is the daily for that date, and for no other', async () => {
    const api = world.redeployed(sheet('otter\t2032-01-03', 'heron\t', 'badger\t'));
    const words = await wordsOver(6, 'class', () => api, '2032-01-01');
    expect(words.map((word) => word === 'otter')).toEqual([false, false, true, false, false, false]);
  });

  test('replaces one already drawn: games begun keep their word, and the results start afresh', async () => {
    world.now = Date.parse('2033-03-03T12:00Z');
    const request = { daily: '2033-03-03', list: 'class' };
    const before = world.redeployed(sheet('badword\t'));
    const { player } = (await before.post('/players')).body;
    const begun = await before.start({ ...request, player });
    await wordOf(before, request);
    expect((await resultsOf(before, request.daily)).played).toBe(1);

    const after = world.redeployed(sheet('otter\t2033-03-03'));
    expect(await after.start({ ...request, player })).toEqual(begun);
    expect((await after.resign(begun)).word).toBe('badword');
    expect((await resultsOf(after, request.daily)).played).toBe(0);
    expect(await wordOf(after, request)).toBe('otter');
    expect((await resultsOf(after, request.daily)).played).toBe(1);
  });

  test('is in no ordinary game and no Wicked one, unless a row without a date repeats it', async () => {
    world.now = Date.parse('2034-02-02T12:00Z');
    const api = world.redeployed(sheet('otter\t2034-02-03', 'heron\t2034-02-04', 'heron\t', 'stoat\t'));
    const words = new Set();
    for (let count = 0; count < 30; count++) words.add(await wordOf(api, { list: 'class' }));
    expect([...words].sort()).toEqual(['heron', 'stoat']);
    expect((await api.start({ list: 'class', mode: 'wicked', debug: true })).debug.wordsLeft).toBe(2);
    const datedAlone = world.redeployed(sheet('otter\t2034-02-03'));
    expect((await datedAlone.start({ list: 'class' })).detail).toMatch(/only dailies/);
  });

  test("is one mode's daily, and the other mode draws its own", async () => {
    world.now = Date.parse('2034-04-04T12:00Z');
    const rows = ['Word\tDate\tMode', 'planet\t2034-04-04\t', 'wombat\t2034-04-03\tcriss-cross', 'crushing\t\t'];
    const api = world.redeployed({ 'modes.txt': rows.join('\n') });
    const wordsOn = async (daily) => [
      await wordOf(api, { daily, list: 'modes' }),
      await wordOf(api, { daily, list: 'modes', mode: 'criss-cross' }),
    ];
    expect([await wordsOn('2034-04-04'), await wordsOn('2034-04-03')]).toEqual([
      ['planet', 'crushing'],
      ['crushing', 'wombat'],
    ]);
  });

  test("stays, with its results, when next week's rows replace it", async () => {
    world.now = Date.parse('2034-05-05T12:00Z');
    const request = { daily: '2034-05-05', list: 'class' };
    expect(await wordOf(world.redeployed(sheet('otter\t2034-05-05')), request)).toBe('otter');
    const after = world.redeployed(sheet('heron\t2034-05-12', 'stoat\t'));
    expect([(await resultsOf(after, request.daily)).played, await wordOf(after, request)]).toEqual([1, 'otter']);
  });

  test('comes again once its date has closed, if the dates have run out, and never while it is still secret', async () => {
    const api = world.redeployed({
      'ended.txt': 'Word\tDate\notter\t2034-06-01\nheron\t2034-06-02\nstoat\t2034-12-01',
    });
    expect(new Set(await wordsOver(6, 'ended', () => api, '2034-07-01'))).toEqual(new Set(['otter', 'heron']));
  });
});
