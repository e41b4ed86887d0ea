import { createClient, WickedwordsError } from '../../clients/http';
import { createLocalClient } from '../../clients/local';
import { parseList } from '../../shared';
import { smallBackendWith } from '../support/backend';

const TEXTS = {
  one: 'crushing\tAs a defeat can be',
  rhymes: 'bell\nfell\nsell\ndark',
  term: 'Word\tClue\tLevel\nKenya\tKenya is in Africa\teasy\nquiz\t\teasy\ntea\t\tmedium\nNASA\t\thard\nseat\t\thard',
};
const backend = smallBackendWith(
  Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [`${name}.txt`, text])),
);
const today = new Date().toISOString().slice(0, 10);
const lists = Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, parseList(text)]));

describe.each([
  ['over HTTP', () => createClient(`${backend.url}/`)],
  ['on the device', () => createLocalClient({ lists })],
])('the client %s', (_, create) => {
  let client;
  beforeEach(() => {
    client = create();
  });

  test('keeps the turn, even for moves made without waiting', async () => {
    const game = await client.start({ list: 'one' });
    const moves = [game.guess('c'), game.guess('c'), game.guess('x'), game.hint(), game.resign()];
    const results = await Promise.allSettled(moves);
    expect(results.map(({ value, reason }) => value?.turn ?? reason.code)).toEqual([1, 'already_guessed', 2, 3, 4]);
    expect(await game.review()).toMatchObject({ word: 'crushing', meaning: 'As a defeat can be' });
  });

  test('gives a game as plain data with no word', async () => {
    const { state } = await client.start({ list: 'one', level: 'easy', length: undefined });
    expect({ ...state }).toEqual({
      id: expect.stringMatching(/^[\w-]{22}$/),
      mode: 'classic',
      list: 'one',
      level: 'easy',
      language: 'en',
      alphabet: 'abcdefghijklmnopqrstuvwxyz',
      length: 8,
      status: 'playing',
      turn: 0,
      clue: 'As a defeat can be',
      pattern: '________',
      guesses: [],
      missed: [],
      hints: [],
      maxMisses: 12,
      chancesLeft: 12,
      expiresAt: expect.stringMatching(/^\d{4}-.*:\d\dZ$/),
    });
    expect(Object.values(state)).not.toContain(undefined);
  });

  test('is brought up to date by a conflict, and a retried move is played once', async () => {
    const game = await client.start({ list: 'one' });
    const { id } = game.state;
    await (await client.resume(id)).guess('c');
    await expect(game.guess('r')).rejects.toMatchObject({ code: 'stale_turn', status: 409 });
    expect((await game.guess('r')).pattern).toBe('cr______');
    expect(await client.call('guess', { id, turn: 1, guess: 'r' })).toEqual(await game.refresh());
  });

  test.each(['wicked', 'nemesis'])('plays %s with its groups', async (mode) => {
    const game = await client.start({ mode, list: 'rhymes', debug: true });
    expect((await game.guess('e')).debug.groups).toEqual([
      { pattern: '____', count: 1 },
      { pattern: '_e__', count: 3 },
    ]);
    for (const guess of 'lbfs') await game.guess(guess);
    expect(game.state).toMatchObject({ status: 'won', word: 'sell' });
    expect((await game.review()).moves[0]).toMatchObject({ wordsBefore: 4, dropped: ['dark'] });
  });

  test('plays Criss-Cross', async () => {
    const game = await client.start({ mode: 'criss-cross', list: 'one' });
    for (const guess of ['cr', 'uit', 'cals', 'bsh', 'hsin', 'ijk', 'usherk', 'crushing']) await game.guess(guess);
    expect(game.state).toMatchObject({ status: 'won', score: 127 });
  });

  test('describes its lists', async () => {
    expect((await client.lists()).find(({ name }) => name === 'rhymes')).toMatchObject({ lengths: { 4: 4 } });
  });

  test("keeps a player's one daily, streak and statistics, until the player is deleted", async () => {
    const { player } = await client.createPlayer();
    const game = await client.start({ daily: today, list: 'one', player });
    await game.guess('crushing');
    expect((await client.start({ daily: today, list: 'one', player })).state).toEqual(game.state);
    expect(await client.getPlayer(player, today)).toMatchObject({
      modes: { classic: { played: 1, won: 1 } },
      streaks: [{ mode: 'classic', list: 'one', current: 1, best: 1 }],
      games: [{ id: game.state.id, daily: today, status: 'won' }],
    });
    expect(await client.dailyResults(today, { list: 'one' })).toEqual({ played: 1, won: 1, misses: { 0: 1 } });
    expect(await client.deletePlayer(player)).toBeUndefined();
    await expect(client.getPlayer(player)).rejects.toMatchObject({ code: 'player_not_found' });
  });

  test('sets a challenge, shows its setter who played, and deletes it', async () => {
    const { challenge, key } = await client.createChallenge({ secret: 'Sea otter' });
    await (await client.start({ challenge, name: 'Row 3' })).guess('seaotter');
    expect(await client.challengeResults(challenge)).toEqual({ played: 1, won: 1, misses: { 0: 1 } });
    expect((await client.challengeResults(challenge, key)).games).toMatchObject([{ name: 'Row 3', status: 'won' }]);
    await expect(client.deleteChallenge(challenge, 'a&b')).rejects.toMatchObject({ code: 'wrong_key', status: 403 });
    await client.deleteChallenge(challenge, key);
    await expect(client.start({ challenge })).rejects.toMatchObject({ code: 'challenge_not_found' });
  });

  test('takes levels from a column, keeps capitals, and blanks an entry in its own clue', async () => {
    const { player } = await client.createPlayer();
    const play = async (level) => {
      const game = await client.start({ list: 'term', level, player });
      const { clue } = game.state;
      const { word, spelling } = await game.resign();
      expect((await game.review()).spelling).toBe(spelling);
      return [word, spelling, clue];
    };
    expect([await play('easy'), await play('easy')].sort()).toEqual([
      ['kenya', 'Kenya', '___ is in Africa'],
      ['quiz', undefined, undefined],
    ]);
    expect(await play('medium')).toEqual(['tea', undefined, undefined]);
    expect([await play('hard'), await play('hard')].sort()).toEqual([
      ['nasa', undefined, undefined],
      ['seat', undefined, undefined],
    ]);
  });

  test('deals a player every word before any comes again', async () => {
    const { player } = await client.createPlayer();
    for (let pass = 0; pass < 3; pass++) {
      const words = [];
      while (words.length < 5) words.push((await (await client.start({ list: 'term', player })).resign()).word);
      expect(words.sort()).toEqual(['kenya', 'nasa', 'quiz', 'seat', 'tea']);
    }
  });

  test("plays the Wicked daily to par, and has it in the player's history and league", async () => {
    const { player } = await client.createPlayer();
    const daily = { mode: 'wicked', list: 'rhymes' };
    const spy = await client.start({ ...daily, daily: today });
    await spy.resign();
    const game = await client.start({ ...daily, daily: today, player });
    for (const key of (await spy.review()).parLine) await game.guess(key);
    const result = { status: 'won', misses: game.state.par };
    expect(await client.dailyHistory(player, daily)).toMatchObject([{ ...result, date: today, game: game.state.id }]);
    const { room } = await client.createRoom({ ...daily, player });
    await client.joinRoom(room, player, 'Host');
    expect((await client.getRoom(room, player)).members[0].games[6]).toMatchObject(result);
  });

  test('runs a quiz from its words to its CSV', async () => {
    const [{ player: host }, { player }] = [await client.createPlayer(), await client.createPlayer()];
    const { room } = await client.createRoom({
      player: host,
      words: [{ secret: 'Löwe', clue: 'Der Löwe brüllt' }],
      language: 'de',
    });
    const { member } = await client.joinRoom(room, player, 'Row 3');
    const game = await client.start({ room, round: 1, player });
    expect(game.state.clue).toBe('Der ___ brüllt');
    expect((await game.guess('löwe')).spelling).toBe('Löwe');
    expect(await client.getRoomCsv(room, host)).toMatch(/^\ufeffRank,Name.*Löwe.*\r\n1,Row 3,1,0,8,won/);
    expect((await client.setRoomOpen(room, host, false)).open).toBe(false);
    await client.removeMember(room, host, member);
    expect((await client.getRoom(room, host)).members).toEqual([]);
    await client.deleteRoom(room, host);
    await expect(client.getRoom(room)).rejects.toMatchObject({ code: 'room_not_found', status: 404 });
  });

  test.each([
    [{ requestId: '00000000-0000-0000-0000-000000000000' }, 'invalid_request', 400, /random UUID/],
    [{ lenght: 5 }, 'invalid_request', 400, /unknown field "lenght"/],
    [{ length: '5' }, 'invalid_request', 400, /"length" must be a whole number/],
    [{ list: 'none' }, 'unknown_list', 422, /one, rhymes/],
    [{ list: 'one', length: 3 }, 'no_word_of_length', 422, /lengths are 8/],
  ])('refuses %j as %s', async (request, code, status, message) => {
    const error = await client.start(request).catch((refusal) => refusal);
    expect(error).toBeInstanceOf(WickedwordsError);
    expect(error).toMatchObject({ code, status, message: expect.stringMatching(message) });
  });
});
