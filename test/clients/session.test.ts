import { createClient } from '../../clients/http';
import { createLocalClient } from '../../clients/local';
import { memoryStorage } from '../../clients/local/store';
import { parseList } from '../../shared';
import { smallBackendWith } from '../support/backend';

const backend = smallBackendWith({ 'en.txt': 'crushing' });
const lists = { en: parseList('crushing', 'en') };
const guessOf = (guess) => ({ kind: 'guess', guess });
const ignore = () => {};
const refusalsOf = (game) => game.refused.map(({ move, error }) => `${move.guess ?? move.kind} ${error.code}`);
const otherDevice = (game) => createClient(backend.url).resume(game.state.id);

const noRequest = () => Promise.reject(new TypeError('fetch failed'));
const noAnswer = (url, init) => fetch(url, init).then(noRequest);
const answering = (status, body) => async () => new Response(JSON.stringify(body), { status });

let network;
beforeEach(() => {
  network = fetch;
});

const clientWith = (storage) =>
  createClient(backend.url, { storage, attempts: 1, fetch: (url, init) => network(url, init) });

async function during(fault, act) {
  network = fault;
  await act().catch(ignore);
  network = fetch;
}

const guessOffline = (game, ...guesses) =>
  during(noRequest, () => Promise.allSettled(guesses.map((guess) => game.guess(guess))));

function asyncStorage() {
  const later = (use) => (key, value) => new Promise(setImmediate).then(() => use(key, value));
  return Object.fromEntries(Object.entries(memoryStorage()).map(([name, use]) => [name, later(use)]));
}

describe.each([
  ['plain', memoryStorage],
  ['async', asyncStorage],
])('with %s storage', (_, newStorage) => {
  let storage;
  let game;
  const reopen = () => clientWith(storage).restore(game.state);

  beforeEach(async () => {
    storage = newStorage();
    game = await clientWith(storage).start();
  });

  test('a move is saved before it is sent', async () => {
    let saved;
    network = async (url, init) => {
      saved = (await reopen()).waiting;
      return fetch(url, init);
    };
    await game.guess('c');
    expect(saved).toEqual([guessOf('c')]);
  });

  test.each([
    ['network_error', noRequest],
    ['throttled', answering(429, { message: 'Too Many Requests' })],
    ['unavailable', answering(503, { message: 'Service Unavailable' })],
  ])('a move that fails with %s rejects, and goes on waiting', async (code, fault) => {
    network = fault;
    await expect(game.guess('c')).rejects.toMatchObject({ code });
    expect(game.waiting).toEqual([guessOf('c')]);
  });

  test('moves wait oldest first', async () => {
    await guessOffline(game, 'c', 'r');
    await during(noRequest, () => game.hint());
    expect(game.waiting).toEqual([guessOf('c'), guessOf('r'), { kind: 'hint' }]);
  });

  test.each(['guess', 'hint', 'resign', 'refresh', 'review'])('%s sends the waiting moves first', async (method) => {
    await guessOffline(game, 'c', 'r');
    await game[method]('u').catch(ignore);
    expect(game.state.guesses.slice(0, 2)).toEqual(['c', 'r']);
  });

  test('resume in a later run plays each waiting move once', async () => {
    await during(noAnswer, () => game.guess('c'));
    await guessOffline(game, 'r');
    const later = await clientWith(storage).resume(game.state.id);
    expect(later).toMatchObject({ state: { guesses: ['c', 'r'] }, waiting: [], refused: [] });
  });

  test('a start that finds its game sends the waiting moves', async () => {
    const { player } = await clientWith().createPlayer();
    const request = { player, daily: new Date().toISOString().slice(0, 10) };
    await guessOffline(await clientWith(storage).start(request), 'c');
    expect((await clientWith(storage).start(request)).state.guesses).toEqual(['c']);
  });

  test('resume gives the game even if its moves still cannot be sent', async () => {
    await guessOffline(game, 'c');
    network = (url, init) => (init.method === 'GET' ? fetch(url, init) : noRequest());
    expect((await clientWith(storage).resume(game.state.id)).waiting).toEqual([guessOf('c')]);
  });

  test('restore makes no call, and a session has no timer', async () => {
    await guessOffline(game, 'c');
    network = jest.fn(noRequest);
    await reopen();
    await new Promise((resolve) => setTimeout(resolve, 300));
    expect(network).not.toHaveBeenCalled();
  });

  test("one game's moves do not wait in another", async () => {
    await guessOffline(game, 'c');
    expect(await clientWith(storage).start()).toMatchObject({ state: { turn: 0 }, waiting: [] });
  });

  test('a retried hint spends one chance', async () => {
    const { chancesLeft } = game.state;
    await during(noAnswer, () => game.hint());
    expect((await game.hint()).chancesLeft).toBe(chancesLeft - 1);
  });

  test('a refused move rejects, and does not wait', async () => {
    await expect(game.guess('7')).rejects.toMatchObject({ code: 'invalid_guess', status: 422 });
    expect(game.waiting).toEqual([]);
  });

  test('a waiting move that is refused is listed, and the next one is played', async () => {
    await guessOffline(game, '7', 'c');
    expect((await game.refresh()).guesses).toEqual(['c']);
    expect(refusalsOf(game)).toEqual(['7 invalid_guess']);
  });

  test('a refusal outlasts a reload, until it is cleared', async () => {
    await game.guess('7').catch(ignore);
    await game.refresh();
    expect(refusalsOf(await reopen())).toEqual(['7 invalid_guess']);
    game.clearRefused();
    expect(game.refused).toEqual([]);
    await game.refresh();
    expect((await reopen()).refused).toEqual([]);
  });

  test("another device's move refuses all that were waiting", async () => {
    await guessOffline(game, 'c', 'r');
    await (await otherDevice(game)).guess('x');
    expect((await game.refresh()).guesses).toEqual(['x']);
    expect(refusalsOf(game)).toEqual(['c stale_turn', 'r stale_turn']);
  });

  test('a move that waits behind the winning one is refused', async () => {
    await guessOffline(game, 'crushing', 'x');
    await game.refresh();
    expect(refusalsOf(game)).toEqual(['x game_over']);
  });

  test('a slice that waits behind a refused one is not played at the wrong step', async () => {
    const sliced = await clientWith(storage).start({ mode: 'criss-cross' });
    await guessOffline(sliced, '77', 'ru');
    expect((await sliced.refresh()).turn).toBe(0);
    expect(refusalsOf(sliced)).toEqual(['77 invalid_guess', 'ru stale_turn']);
  });

  test('a move of a game that is gone stops waiting', async () => {
    const gone = await clientWith(storage).restore({ ...game.state, id: 'A'.repeat(game.state.id.length) });
    await expect(gone.guess('c')).rejects.toMatchObject({ code: 'game_not_found' });
    expect(gone.waiting).toEqual([]);
  });
});

test('moves that waited while over a hundred others were answered are still settled', async () => {
  const client = clientWith(memoryStorage());
  const [old, busy] = [await client.start(), await client.start()];
  await guessOffline(old, 'c', 'r', '7');
  await during(
    (url, init) => (init.body.includes('"c"') ? fetch(url, init) : noRequest()),
    () => old.refresh(),
  );
  for (let count = 0; count < 110; count++) await busy.guess('7').catch(ignore);
  expect(busy.refused).toHaveLength(100);
  let calls = 0;
  network = (url, init) => (++calls > 10 ? noRequest() : fetch(url, init));
  expect((await old.refresh()).guesses).toEqual(['c', 'r']);
  expect(refusalsOf(old)).toEqual(['7 invalid_guess']);
});

const refuse = () => {
  throw new Error('The operation is insecure.');
};

test.each([
  ['throws', { getItem: refuse, setItem: refuse }],
  ['rejects', { getItem: async () => refuse(), setItem: async () => refuse() }],
  ['is full', { getItem: () => null, setItem: refuse }],
])('with storage that %s, moves wait in memory', async (_, storage) => {
  const game = await clientWith(storage).start();
  await guessOffline(game, 'c');
  expect((await game.guess('r')).guesses).toEqual(['c', 'r']);
});

test.each(['{"cut', 'null', '{}', '[null]', '[{"id":1}]'])('the corrupt value %s is replaced', async (value) => {
  const storage = memoryStorage();
  storage.setItem('wickedwords.moves', value);
  const game = await clientWith(storage).start();
  await guessOffline(game, 'c');
  expect((await clientWith(storage).resume(game.state.id)).state.guesses).toEqual(['c']);
});

describe.each([
  ['the HTTP client', () => clientWith()],
  ['the HTTP client with storage', () => clientWith(memoryStorage())],
  ['the local client', () => createLocalClient({ lists })],
])('on %s', (_, newClient) => {
  test('a listener hears a move wait, and then hears it played', async () => {
    const game = await newClient().start();
    const heard = [];
    game.subscribe(() => heard.push({ turn: game.state.turn, waiting: game.waiting }));
    await game.guess('c');
    expect(heard).toEqual([
      { turn: 0, waiting: [guessOf('c')] },
      { turn: 1, waiting: [] },
    ]);
  });

  test('a listener that has been stopped hears nothing', async () => {
    const game = await newClient().start();
    const { subscribe } = game;
    const listener = jest.fn();
    subscribe(listener)();
    await game.guess('c');
    expect(listener).not.toHaveBeenCalled();
  });

  test('a listener hears that refusals are cleared', async () => {
    const game = await newClient().start();
    await game.guess('7').catch(ignore);
    const listener = jest.fn();
    game.subscribe(listener);
    game.clearRefused();
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test.each(['waiting', 'refused'])('%s is the same array until it changes', async (name) => {
    const game = await newClient().start();
    const before = game[name];
    await game.refresh();
    expect(game[name]).toBe(before);
  });
});

describe('with no storage', () => {
  test('a move that fails is forgotten', async () => {
    const game = await clientWith().start();
    await guessOffline(game, 'c');
    expect(game.waiting).toEqual([]);
    expect((await game.guess('r')).guesses).toEqual(['r']);
  });

  test('two hints at once are two moves', async () => {
    const game = await clientWith().start();
    await Promise.all([game.hint(), game.hint()]);
    expect(game.state.hints).toHaveLength(2);
  });

  test('a conflict gives the game, and the next move takes its turn from that', async () => {
    const game = await clientWith().start();
    await (await otherDevice(game)).guess('x');
    const [first, second] = await Promise.allSettled([game.guess('c'), game.guess('r')]);
    expect(first.reason).toMatchObject({ code: 'stale_turn', game: { guesses: ['x'] } });
    expect(second.value.guesses).toEqual(['x', 'r']);
  });
});

test('the local client plays when the browser refuses its lock', async () => {
  const request = jest.fn(async () => refuse());
  const original = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  Object.defineProperty(globalThis, 'navigator', { value: { locks: { request } }, configurable: true });
  try {
    const game = await createLocalClient({ lists }).start();
    expect((await game.guess('c')).guesses).toEqual(['c']);
    expect(request).toHaveBeenCalled();
  } finally {
    Object.defineProperty(globalThis, 'navigator', original ?? { value: undefined });
  }
});

test.each([
  [429, 'player_not_found'],
  [503, 'player_not_found'],
  [429, 'room_not_found'],
])('deleteRoom rejects after a %d and then %s', async (status, code) => {
  const answers = [answering(status, {}), answering(404, { code, detail: 'It is not there.' })];
  const client = createClient(backend.url, { backoffMs: 1, fetch: () => answers.shift()() });
  await expect(client.deleteRoom('ABCDEF', 'someone')).rejects.toMatchObject({ code });
});
