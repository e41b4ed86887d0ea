import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { alphabetOf } from '../../shared/words/alphabet';
import { functionsWith } from '../support/functions';
import { itemBytes } from '../support/item-size';

const CLUE = '😀'.repeat(200);
const keysOf = (language) => [...alphabetOf(language).keys];
/** A hundred letters, as many of them different as the language allows. */
const spell = (language, from) =>
  Array.from({ length: 100 }, (_, at) => keysOf(language).at((from + at) % keysOf(language).length)).join('');
const LONG_NAME = '語'.repeat(64);
const world = functionsWith({ [`${LONG_NAME}.am.txt`]: `${spell('am', 0)}\t${CLUE}` });

/** Wrong whole words for as long as they are taken, then misses and hints down to the last chance, then the word. */
async function largestItemOf(api, first, language) {
  let game = first;
  const secret = spell(language, 0);
  const calls = await world.callsOf(async () => {
    let answer = { body: game };
    for (let from = 1; !answer.body.code; from++) {
      game = answer.body;
      answer = await api.guess(game, spell(language, from));
    }
    expect(answer.body).toMatchObject({ code: 'invalid_guess', detail: expect.stringContaining('no room') });
    expect((await api.guess(game, secret)).body.code).toBe('invalid_guess');
    expect(await api.read(game)).toEqual(game);
    const misses = keysOf(language).filter((key) => !secret.includes(key));
    game = await api.play(game, misses.slice(0, game.chancesLeft - 1));
    game = await api.play(game, new Set(secret));
  });
  expect(game.status).toBe('won');
  const items = calls.flatMap(({ action, request }) =>
    action === 'dynamodb:PutItem' ? [JSON.parse(request).Item] : [],
  );
  return Math.max(...items.map(itemBytes));
}

test.each(['en', 'am', 'ff-Adlm'])(
  'a challenge in %s, filled with whole words, stays under 4 KB and is won by letters',
  async (language) => {
    const api = world.instance();
    const { player } = (await api.post('/players')).body;
    const { challenge } = (
      await api.post('/challenges', {
        secret: spell(language, 0).replace(/./u, (first) => first.toUpperCase()),
        clue: CLUE,
        language,
        maxMisses: 50,
      })
    ).body;
    const game = await api.start({ challenge, player, name: '😀'.repeat(40) });
    expect(await largestItemOf(api, game, language)).toBeLessThanOrEqual(4096);
  },
);

test('so does a word of a quiz', async () => {
  const api = world.instance();
  const { player } = (await api.post('/players')).body;
  const words = [{ secret: spell('ff-Adlm', 0).replace(/./u, (first) => first.toUpperCase()), clue: CLUE }];
  const { room } = (await api.post('/rooms', { player, words, language: 'ff-Adlm', maxMisses: 50 })).body;
  await api.post(`/rooms/${room}/members`, { player, name: 'Row 3' });
  expect(await largestItemOf(api, await api.start({ room, round: 1, player }), 'ff-Adlm')).toBeLessThanOrEqual(4096);
});

test.each(['classic', 'wicked'])('so does %s on a list', async (mode) => {
  const api = world.instance();
  const { player } = (await api.post('/players')).body;
  const game = await api.start({ mode, list: LONG_NAME, maxMisses: 50, player });
  expect(await largestItemOf(api, game, 'am')).toBeLessThanOrEqual(4096);
});

test('an honest game has room: a sentence of 100 letters can be guessed wrongly on each of twelve chances', async () => {
  const api = world.instance();
  const { challenge } = (await api.post('/challenges', { secret: spell('en', 0), maxMisses: 12 })).body;
  const guesses = Array.from({ length: 12 }, (_, from) => spell('en', from + 1));
  expect((await api.play(await api.start({ challenge }), guesses)).status).toBe('lost');
});

test('a larger game that is already stored goes on', async () => {
  const api = world.instance();
  const guesses = Array.from({ length: 45 }, (_, from) => spell('am', from + 1));
  const game = { mode: 'classic', language: 'am', status: 'playing', pattern: '_'.repeat(100), maxMisses: 50 };
  const Item = {
    pk: `game#${'L'.repeat(22)}`,
    format: 1,
    turn: 45,
    expiresAt: 9e9,
    game: { ...game, guesses, missed: guesses, hints: [], word: spell('am', 0) },
  };
  await api.client.send(new PutCommand({ TableName: world.environment.TABLE_NAME, Item }));
  const stored = await api.read({ id: 'L'.repeat(22) });
  expect(stored).toMatchObject({ missed: guesses, chancesLeft: 5 });
  expect((await api.play(stored, new Set(spell('am', 0)))).status).toBe('won');
});
