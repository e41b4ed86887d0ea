import { playMove, reviewGame, startWithSecret, upgradeGame, viewGame } from '../../shared';
import { resultOf } from '../../shared/games/engine';
import { seededRandom } from '../../tools/harness/seeded-random';
import { gameOn, HINT, planDraw, RESIGN } from '../support/engine';

describe.each(['classic', 'wicked', 'nemesis'])('%s with one word', (mode) => {
  test('a letter shows at all its positions, and the last one wins', () => {
    const table = gameOn(['biddings'], { mode, maxMisses: 7 });
    expect(table.play(...'eaingt')).toMatchObject({ pattern: '_i__ing_', missed: ['e', 'a', 't'], chancesLeft: 4 });
    expect(table.view).not.toHaveProperty('word');
    expect(table.play(...'sdkb')).toMatchObject({ status: 'won', word: 'biddings', turn: 10 });
  });

  test('the last miss loses, and nothing can be played after it', () => {
    const table = gameOn(['babble'], { mode, maxMisses: 2 });
    expect(table.play(...'eio')).toMatchObject({ status: 'lost', word: 'babble', pattern: '_____e', chancesLeft: 0 });
    for (const move of ['b', HINT, RESIGN]) expect(table.play(move).code).toBe('game_over');
  });

  test('a wrong whole word is a miss, and the right one wins in either case', () => {
    const table = gameOn(['babble'], { mode });
    expect(table.play('bubble')).toMatchObject({ missed: ['bubble'], pattern: '______' });
    expect(table.play('BUBBLE').code).toBe('already_guessed');
    expect(table.play(' Babble ')).toMatchObject({ status: 'won', pattern: 'babble' });
  });
});

test.each(['', ' ', '7', '_', '-', 'ab', 'abcd', 'я', 'c_t', 'c t', 'c4t', '\u0301', '😀', '\ud800'])(
  '%j is refused for free',
  (guess) => {
    const table = gameOn(['cat']);
    expect(table.play(guess).code).toBe('invalid_guess');
    expect(table.view).toMatchObject({ turn: 0, chancesLeft: 12 });
  },
);

describe('Wicked', () => {
  test.each([
    ['the most words', ['bee', 'see', 'cat'], '_ee'],
    ['then the most blanks', ['bee', 'bet'], '_e_'],
    ['then the greatest pattern', ['bet', 'eat', 'ate'], 'e__'],
  ])('keeps %s', (_, words, pattern) => expect(gameOn(words).play('e').pattern).toBe(pattern));

  test('a blank excludes the letters already shown', () => {
    expect(gameOn(['ant', 'ask', 'aha'], { debug: true }).play('a', 'h').debug.groups).toEqual([
      { pattern: 'a__', count: 2 },
    ]);
  });

  test('the opening pattern follows the same rules, and there is no clue', () => {
    const { view } = gameOn(['ab cd\tone', 'ef gh\ttwo', 'ijklm\tthree'], { debug: true });
    expect(view).toMatchObject({ pattern: '__ __', debug: { wordsLeft: 2, groups: [] } });
    expect(view).not.toHaveProperty('clue');
    expect(gameOn(['ab cd', 'ijklm']).view.pattern).toBe('_____');
  });

  test('dodges a whole word while another fits', () => {
    const table = gameOn(['cat', 'dog']);
    expect(table.play('cat')).toMatchObject({ status: 'playing', missed: ['cat'] });
    expect(table.play('dog')).toMatchObject({ status: 'won', word: 'dog' });
  });
});

describe('Nemesis', () => {
  // "e" splits these into five that one more letter tells apart, and four that only misses can.
  const words = ['eabc', 'ebac', 'ebca', 'ecab', 'ecba', 'fill', 'hill', 'mill', 'pill'];

  test('keeps the costliest group where Wicked keeps the largest', () => {
    expect(gameOn(words).play('e').pattern).toBe('e___');
    expect(gameOn(words, { mode: 'nemesis' }).play('e').pattern).toBe('____');
  });

  test('takes a hit when it costs the player more than a miss, but never on the last chance', () => {
    const rhymes = ['bell', 'fell', 'sell', 'tell', 'dark'];
    expect(gameOn(rhymes, { mode: 'nemesis' }).play('e').pattern).toBe('_e__');
    expect(gameOn(rhymes, { mode: 'nemesis', maxMisses: 1 }).play('e')).toMatchObject({ status: 'lost', word: 'dark' });
  });

  test('chooses at random among equals', () => {
    const answers = Array.from(
      { length: 20 },
      (_, seed) => gameOn(['ab', 'ba'], { mode: 'nemesis', seed }).play('a').pattern,
    );
    expect(new Set(answers)).toEqual(new Set(['a_', '_a']));
  });
});

describe('a hint', () => {
  test.each(['wicked', 'nemesis'])(
    'plays the commonest letter and hits in %s, though a miss would keep more',
    (mode) => {
      const view = gameOn(['zab', 'czd', 'efz', 'ghi', 'jkl'], { mode }).play(HINT);
      expect(view).toMatchObject({ guesses: ['z'], hints: ['z'], missed: [], chancesLeft: 11 });
      expect(view.pattern).toContain('z');
    },
  );

  test('may finish the word', () => expect(gameOn(['aa'], { mode: 'classic' }).play(HINT).status).toBe('won'));

  test('is refused on the last chance', () => {
    expect(gameOn(['cat'], { maxMisses: 2 }).play(HINT, HINT).code).toBe('no_hint');
  });
});

test('classic draws each word equally often', () => {
  const counts = { ant: 0, bee: 0, cow: 0 };
  for (let seed = 0; seed < 900; seed++) counts[gameOn(Object.keys(counts), { mode: 'classic', seed }).game.word]++;
  for (const count of Object.values(counts)) expect(Math.abs(count - 300)).toBeLessThan(50);
});

test('a large list plays 4 to 12 letters by default, and a small one plays all that it has', () => {
  const random = seededRandom(1);
  const drawn = (words) => {
    const buckets = [3, 4, 12, 13].map((length) => ({ length, id: length, playable: { classic: { words } } }));
    return new Set(Array.from({ length: 100 }, () => planDraw({ buckets }, { mode: 'classic' }, random).bucketId));
  };
  expect(drawn(500)).toEqual(new Set([4, 12]));
  expect(drawn(5)).toEqual(new Set([3, 4, 12, 13]));
});

test('a review waits for the end, and has only the moves when no list holds the word', () => {
  expect(reviewGame(startWithSecret({ mode: 'classic', secret: 'cat' }).value, undefined).code).toBe('game_not_over');
  const table = gameOn(['cat'], { mode: 'classic' });
  table.play('x', HINT, RESIGN);
  expect(reviewGame(table.game, undefined).value.moves).toEqual([
    { guess: 'x', hit: false },
    { guess: 'a', hit: true, hint: true },
  ]);
});

test('a game holds neither its misses nor its groups, and its result is the chances spent', () => {
  const table = gameOn(['bee', 'see', 'cat'], { debug: true });
  expect(table.play('z', HINT)).toMatchObject({ missed: ['z'], debug: { wordsLeft: 2 } });
  expect(JSON.parse(JSON.stringify(table.game))).toEqual({
    ...{ mode: 'wicked', language: 'en', status: 'playing', maxMisses: 12, debug: true },
    ...{ pattern: '_ee', guesses: ['z', 'e'], hints: ['e'] },
  });
  expect(viewGame(table.game)).not.toHaveProperty('debug');
  expect(resultOf(table.game)).toEqual({ measure: 'misses', value: 2 });
});

test('a game of format 1 goes on, upgraded or as it is', () => {
  const { bucket } = gameOn(['bee', 'see', 'cat']);
  const debug = { wordsLeft: 3, groups: [{ pattern: '___', count: 3 }] };
  const old = { mode: 'wicked', language: 'en', status: 'playing', pattern: '___', maxMisses: 5, debug };
  Object.assign(old, { guesses: ['z'], missed: ['z'], hints: [] });
  expect(upgradeGame(old)).toEqual({ ...old, missed: undefined, debug: true });
  for (const game of [old, upgradeGame(old)]) {
    expect(viewGame(game, bucket)).toMatchObject({ missed: ['z'], debug });
    const next = playMove(game, { kind: 'guess', guess: 'c' }, bucket, () => 0).value;
    expect(viewGame(next, bucket)).toMatchObject({ missed: ['z', 'c'], chancesLeft: 3, debug: { wordsLeft: 2 } });
  }
});

test('a move on a bucket that no longer fits the game throws', () => {
  const table = gameOn(['bell', 'sell']);
  table.play('e');
  expect(() => playMove(table.game, HINT, gameOn(['dark', 'park']).bucket, () => 0)).toThrow('not started with');
});
