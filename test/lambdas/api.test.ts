import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { EVERYDAY_LANGUAGES } from '../../files/built-in-lists';
import { backendWith } from '../support/backend';

const api = backendWith({
  'pair.txt': 'biddings\nbabble\n',
  'one.txt': 'crushing\tAs a defeat can be\n',
  'rhymes.txt': 'bell\nfell\nsell\ndark\n',
  'animales.es.txt': 'niño\n',
});
const MISSING = 'A'.repeat(22);

test('a start with no body is a classic game on en, with its place and no caching', async () => {
  const { status, headers, body } = await api.post('/games');
  expect(status).toBe(201);
  expect(body).toMatchObject({ mode: 'classic', list: 'en', status: 'playing', turn: 0, maxMisses: 8 });
  expect(body.id).toMatch(/^[\w-]{22}$/);
  expect(headers).toMatchObject({ location: `/games/${body.id}`, 'cache-control': 'no-store' });
  expect(await api.read(body)).toEqual(body);
});

test('classic plays to a win, and no answer holds the word before it', async () => {
  let game = await api.start({ list: 'pair', length: 8, maxMisses: 7 });
  for (const guess of 'eaingtsdkb') {
    expect(JSON.stringify([game, await api.read(game)])).not.toContain('biddings');
    game = await api.play(game, [guess]);
  }
  expect(game).toMatchObject({ status: 'won', word: 'biddings', missed: ['e', 'a', 't', 'k'], chancesLeft: 3 });
});

test('Wicked shows its groups only with debug, and a lost game always names the same word', async () => {
  const settings = { mode: 'wicked', list: 'rhymes', maxMisses: 1 };
  expect(await api.play(await api.start(settings), 'e')).not.toHaveProperty('debug');
  const game = await api.play(await api.start({ ...settings, debug: true }), 'e');
  expect(game.debug).toEqual({
    wordsLeft: 3,
    groups: [
      { pattern: '____', count: 1 },
      { pattern: '_e__', count: 3 },
    ],
  });
  const lost = await api.play(game, 'z');
  expect(['bell', 'fell', 'sell']).toContain(lost.word);
  for (let count = 0; count < 5; count++) expect(await api.read(lost)).toEqual(lost);
});

test('Criss-Cross scores each slice', async () => {
  const first = await api.start({ mode: 'criss-cross', list: 'one' });
  const game = await api.play(first, ['cr', 'uit', 'cals', 'bsh', 'hsin', 'ijk', 'usherk', 'crushing']);
  expect(game.steps.slice(0, 7).map((step) => step.points)).toEqual([24, 5, 0, 10, 36, 14, 38]);
  expect(game).toMatchObject({ status: 'won', score: 127, clue: 'As a defeat can be' });
});

test('GET /lists gives each list with its alphabet and lengths', async () => {
  const all = (await api.get('/lists')).body.lists;
  expect(all.find(({ name }) => name === 'es-food')).toMatchObject({ language: 'es', topic: 'food' });
  const lists = all.filter(({ topic }) => !topic);
  expect(lists.map((list) => list.name)).toEqual([
    'en',
    'en-large',
    ...EVERYDAY_LANGUAGES,
    'animales',
    'one',
    'pair',
    'rhymes',
  ]);
  expect(lists.find(({ name }) => name === 'animales')).toMatchObject({
    language: 'es',
    alphabet: 'abcdefghijklmnñopqrstuvwxyz',
    lengths: { 4: 1 },
  });
});

test('GET /lists travels in under 10 KB', async () => {
  const { headers } = await api.get('/lists');
  expect([headers['content-encoding'], headers['content-length'] < 10_000]).toEqual(['gzip', true]);
  expect((await api.call('GET', '/lists', undefined, { 'accept-encoding': 'identity' })).headers).not.toHaveProperty(
    'content-encoding',
  );
});

test.each([
  ['{', 'invalid_request', /JSON/],
  ['[]', 'invalid_request', /JSON object/],
  ['null', 'invalid_request', /JSON object/],
  [Buffer.from([0x22, 0xff, 0x22]), 'invalid_request', /UTF-8/],
  [{ lenght: 5 }, 'invalid_request', /unknown field "lenght"/],
  [{ mode: 'evil' }, 'invalid_request', /"mode" must be one of classic, wicked, nemesis, criss-cross/],
  [{ length: '5' }, 'invalid_request', /"length" must be a whole number from 1 to 100/],
  [{ maxMisses: 51 }, 'invalid_request', /"maxMisses" must be .* 1 to 50/],
  [{ debug: true }, 'invalid_request', /"debug".* in classic/],
  [{ mode: 'criss-cross', maxMisses: 3 }, 'invalid_request', /"maxMisses".* in criss-cross/],
  [{ mode: 'criss-cross', length: 5 }, 'invalid_request', /6 to 9/],
  [{ mode: 'criss-cross', length: 8, difficulty: 'fixed' }, 'invalid_request', /not both/],
  [{ daily: '2027-02-30' }, 'invalid_request', /"daily" must be/],
  [{ daily: '2027-01-01', mode: 'nemesis' }, 'invalid_request', /one of classic, wicked, criss-cross/],
  [{ daily: '2027-01-01', length: 5 }, 'invalid_request', /"length".* with "daily"/],
  [{ challenge: MISSING, mode: 'classic' }, 'invalid_request', /"mode".* with "challenge"/],
  [{ challenge: MISSING }, 'challenge_not_found', /No challenge/],
  [{ daily: '1999-01-01' }, 'date_out_of_range', /Choose a date from/],
  [{ list: '__proto__' }, 'unknown_list', /en, en-large, ar, .*, tr, animales/],
  [{ daily: new Date().toISOString().slice(0, 10), list: 'x'.repeat(3000) }, 'unknown_list', /en-large/],
  [{ list: 'pair', length: 7 }, 'no_word_of_length', /lengths are 6, 8/],
  [{ list: 'pair', mode: 'criss-cross' }, 'no_word_of_length', /none repeated/],
  [{ list: 'x'.repeat(5000) }, 'too_large', /4096 bytes/],
  [' '.repeat(2_000_000), 'too_large', /4096 bytes/],
])('bad start %# is refused with its cause', async (body, code, detail) => {
  expect((await api.post('/games', body)).body).toMatchObject({ code, detail: expect.stringMatching(detail) });
});

describe('a move', () => {
  const start = () => api.start({ list: 'pair', length: 6, maxMisses: 2 });

  test('that is refused costs nothing', async () => {
    const game = await api.play(await start(), 'x');
    const path = `/games/${game.id}`;
    const answers = [
      await api.guess(game, 'X'),
      await api.guess(game, 'я'),
      await api.guess(game, ''),
      await api.post(`${path}/hints`, { turn: 1 }),
      await api.post(`${path}/guesses`, { guess: 'a' }),
      await api.post(`${path}/resignation`, { turn: -1 }),
      await api.get(`${path}/review`),
    ];
    expect(answers.map(({ body }) => body.code).join(' ')).toBe(
      'already_guessed invalid_guess invalid_guess no_hint invalid_request invalid_request game_not_over',
    );
    expect(await api.read(game)).toEqual(game);
  });

  test('that is sent again gets the current game, even when it is over', async () => {
    const first = await start();
    const over = await api.play(first, 'xy');
    expect(await api.guess(first, ' X ')).toMatchObject({ status: 200, body: over });
    expect((await api.guess(first, 'b')).body).toMatchObject({ code: 'stale_turn', game: over });
    expect((await api.guess(over, 'b')).body).toMatchObject({ code: 'game_over', game: over });
  });

  test('of another kind is no retry', async () => {
    const game = await start();
    const send = (kind, turn) => api.post(`/games/${game.id}/${kind}`, { turn });
    const hinted = (await send('hints', 0)).body;
    expect((await send('hints', 0)).body).toEqual(hinted);
    expect((await api.guess(game, hinted.hints[0])).body.code).toBe('stale_turn');
    expect((await send('resignation', 1)).body).toMatchObject({ status: 'lost', word: 'babble', turn: 2 });
    expect((await send('resignation', 1)).status).toBe(200);
    expect((await send('hints', 1)).status).toBe(409);
  });

  test('among 26 that race at one turn is the only one to get 200', async () => {
    const game = await api.start({ mode: 'wicked', length: 8 });
    const answers = await Promise.all([...game.alphabet].map((letter) => api.guess(game, letter)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(25).fill(409)]);
    expect(await api.read(game)).toEqual(answers.find(({ status }) => status === 200).body);
  });

  test('sent twenty times at once gets 200 each time and spends one step', async () => {
    const game = await api.start({ mode: 'criss-cross', list: 'one' });
    const answers = await Promise.all(Array.from({ length: 20 }, () => api.guess(game, 'cr')));
    expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200));
    expect(await api.read(game)).toMatchObject({ turn: 1, score: 24 });
  });
});

test('arbitrary bodies, paths and IDs cause no 5xx and change no game', async () => {
  const game = await api.play(await api.start({ mode: 'nemesis', length: 5 }), 'e');
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('\ud800', 'en', 'wicked', 'a'.repeat(3000)),
  );
  const fields = [
    'mode',
    'list',
    'length',
    'maxMisses',
    'debug',
    'daily',
    'challenge',
    'secret',
    'clue',
    'language',
    'guess',
  ];
  const body = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.json(),
    fc.dictionary(fc.constantFrom(...fields, '__proto__'), fc.oneof(text, fc.jsonValue()), { maxKeys: 2 }),
    fc.record({ secret: text, clue: text, language: text }, { requiredKeys: ['secret'] }),
    fc.record({ turn: fc.integer().filter((turn) => turn !== game.turn), guess: text }, { requiredKeys: ['turn'] }),
    fc.record({ turn: fc.constant(game.turn), guess: fc.stringMatching(/^[^a-zA-Z]{0,6}$/) }),
  );
  const id = fc.oneof(
    fc.constant(game.id),
    fc.constant(MISSING),
    fc.webSegment().filter((part) => /\w/.test(part)),
  );
  const path = fc.oneof(
    fc.constantFrom('/games', '/challenges', '/lists'),
    fc
      .tuple(id, fc.constantFrom('', '/guesses', '/hints', '/resignation', '/review', '/'))
      .map((parts) => `/games/${parts.join('')}`),
    fc.webPath().map((rest) => `/x${rest.replaceAll('.', '')}`),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('POST', 'POST', 'POST', 'GET', 'DELETE'), path, body, async (method, to, sent) => {
      expect((await api.call(method, to, method === 'GET' ? undefined : sent)).status).toBeLessThan(500);
    }),
    { numRuns: 1500 },
  );
  expect(await api.read(game)).toEqual(game);
});

test('a page on another origin may call, and may read Location', async () => {
  const { status, headers } = await fetch(`${api.url}/games`, { method: 'OPTIONS' });
  expect([status, headers.get('access-control-allow-headers')]).toEqual([204, 'authorization,content-type']);
  expect((await api.post('/games')).headers['access-control-expose-headers']).toBe('location,retry-after');
});

test('the English page is at most 70 KB gzipped, under a strict policy, and is not sent twice', async () => {
  const { headers } = await fetch(api.url, { headers: { 'accept-encoding': 'gzip' } });
  expect(headers.get('content-encoding')).toBe('gzip');
  expect(Number(headers.get('content-length'))).toBeGreaterThan(5000);
  expect(Number(headers.get('content-length'))).toBeLessThanOrEqual(70_000);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'sha256-/);
  expect((await fetch(api.url, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
});

test.each([
  ['gzip;q=1.0', 'gzip'],
  ['br;q=0, GZIP; q=0.5', 'gzip'],
  ['gzip, deflate, br', 'gzip'],
  ['*', 'gzip'],
  ['br, gzip;q=0', null],
  ['identity', null],
])('Accept-Encoding: %s gets a file in %s', async (accepted, encoding) => {
  const response = await fetch(`${api.url}/icon.svg`, { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toContain('<title>');
});

test.each([
  ['/', 200],
  ['/openapi.json', 200],
  ['/nowhere', 404],
])('HEAD %s is a %d', async (path, status) => {
  expect((await fetch(api.url + path, { method: 'HEAD' })).status).toBe(status);
});

test('a query is ignored by a route that takes none, and the ID is no field of a body', async () => {
  const game = await api.start({});
  expect((await api.get(`/games/${game.id}?_=1`)).body).toEqual(game);
  expect((await api.post(`/games/${game.id}/hints`, { id: game.id, turn: 0 })).body.detail).toMatch(/field "id"/);
});

test("/openapi.json passes Redocly's recommended rules, its examples included", async () => {
  const source = await (await fetch(`${api.url}/openapi.json`)).text();
  const lint = (input) =>
    JSON.parse(execFileSync(process.execPath, [require.resolve('../support/lint-openapi.mjs')], { input }));
  expect(lint(source)).toEqual([]);
  expect(lint(source.replace('"mode":"wicked"', '"mode":"evil"'))).not.toEqual([]);
});
