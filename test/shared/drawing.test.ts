import fc from 'fast-check';
import { readList, resolveListFile } from '../../files/list-file';
import { bucketOf, parseList, playMove, reviewGame, startGame, viewGame } from '../../shared';
import { compileList } from '../../shared/games/compile-list';
import { dailyPool } from '../../shared/games/pool';
import { startWithEntry } from '../../shared/games/start';
import { Bucket } from '../../shared/words/bucket';
import { decodeBucket, encodeBucket } from '../../shared/words/bucket-format';
import { LEVELS } from '../../shared/words/level';
import { seededRandom } from '../../tools/harness/seeded-random';
import { moveOf, planDraw, RESIGN } from '../support/engine';
import { holdersIn } from '../support/string-rules';

/** A list as a function has it: through the catalogue's JSON and the buckets' bytes. */
function compiled(list, traits = {}) {
  const buckets = [];
  const store = (bucket) => String(buckets.push(decodeBucket(encodeBucket(bucket))) - 1);
  const catalogued = JSON.parse(JSON.stringify(compileList('test', list, traits, store)));
  const random = seededRandom(1);
  function start(settings) {
    const { bucketId, start: startOn } = planDraw(catalogued, settings, random);
    return { game: startOn(buckets[bucketId]), bucket: buckets[bucketId] };
  }
  return { catalogued, buckets, start, draw: (settings) => start(settings).game.word };
}

/** The misses that a word costs a player who tries the letters from the one in most entries down. */
function hardnessIn(words) {
  const order = [...holdersIn(words)]
    .sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1))
    .map(([letter]) => letter);
  return (word) => {
    const tried = order.slice(0, 1 + order.findLastIndex((letter) => word.includes(letter)));
    return tried.filter((letter) => !word.includes(letter)).length;
  };
}

const isIsogram = (word) => new Set(word).size === word.length;

test.each([
  [{ mode: 'classic' }, () => true],
  [{ mode: 'classic', length: 6 }, (word) => word.length === 6],
  [{ mode: 'criss-cross' }, (word) => word.length === 8 && isIsogram(word)],
  [{ mode: 'criss-cross', difficulty: 'arbitrary' }, (word) => word.length >= 6 && word.length <= 8 && isIsogram(word)],
])('the levels of %j are the thirds of the entries that it allows, however few', (settings, allows) => {
  const letters = fc.shuffledSubarray([...'abcdefghijklmn'], { minLength: 5, maxLength: 9 });
  const entry = fc.tuple(letters, fc.constantFrom('', '', 'a')).map(([word, tail]) => word.join('') + tail);
  const property = fc.property(fc.uniqueArray(entry, { maxLength: 16, size: 'max' }), (more) => {
    const words = [...new Set(['planet', 'crushing', ...more])];
    const { draw } = compiled(parseList(words.join('\n')));
    const hardness = hardnessIn(words);
    const allowed = words.filter(allows);
    const drawn = LEVELS.map((level) => [...new Set(Array.from({ length: 80 }, () => draw({ ...settings, level })))]);

    expect(new Set(drawn.flat())).toEqual(new Set(allowed));
    for (const level of drawn) expect(Math.abs(level.length - allowed.length / 3)).toBeLessThan(1);
    const rising = drawn.flatMap((level) => level.map(hardness).sort((a, b) => a - b));
    expect(rising).toEqual([...rising].sort((a, b) => a - b));
  });
  fc.assert(property, { numRuns: 20 });
});

test('on en without its levels, hard words cost at least twice the misses of easy ones', () => {
  const list = { ...readList(resolveListFile('en')), levels: undefined };
  const hardness = hardnessIn([...list.byLength.values()].flatMap((entries) => [...entries.keys()]));
  const { draw } = compiled(list);
  const [easy, medium, hard] = LEVELS.map((level) =>
    Array.from({ length: 300 }, () => hardness(draw({ mode: 'classic', level }))).reduce((sum, misses) => sum + misses),
  );
  expect(medium).toBeGreaterThan(easy);
  expect(hard).toBeGreaterThan(Math.max(medium, 2 * easy));
});

test("a game on one bucket goes by the whole list's letters, and refuses an unknown level", () => {
  const bucket = bucketOf(parseList('ab\nac\nzz\nzzz\nzzzz\nzzzzz'), 2);
  expect(startGame({ mode: 'classic', level: 'easy' }, bucket, Math.random).value.word).toBe('zz');
  expect(() => startGame({ mode: 'classic', level: 'cruel' }, bucket, Math.random)).toThrow('easy, medium, hard');
});

test.each(['wicked', 'nemesis'])('%s takes its default chances from the level', (mode) => {
  const { start } = compiled(parseList('cat\ndog'));
  const chances = (settings) => viewGame(start({ mode, ...settings }).game).maxMisses;
  expect([...LEVELS, undefined].map((level) => chances({ level }))).toEqual([16, 12, 8, 12]);
  expect(chances({ level: 'easy', maxMisses: 3 })).toBe(3);
  expect(viewGame(start({ mode, level: 'hard' }).game).level).toBe('hard');
});

describe.each(['classic', 'wicked', 'nemesis', 'criss-cross'])('in %s', (mode) => {
  const drawsWord = mode === 'classic' || mode === 'criss-cross';

  test.each([
    ['a meaning waits for the end', true, undefined, false],
    ['a meaning is the clue at easy', true, 'easy', drawsWord],
    ["an owner's clue shows from the start", false, 'hard', drawsWord],
  ])('%s', (_, cluesAreMeanings, level, showsClue) => {
    const { game, bucket } = compiled(parseList('crushing\tpressing hard'), { cluesAreMeanings }).start({
      mode,
      level,
    });
    expect(viewGame(game).clue).toBe(showsClue ? 'pressing hard' : undefined);
    expect(viewGame(game)).not.toHaveProperty('meaning');
    const letters = [...'crushing'].filter((letter) => !viewGame(game).given?.includes(letter));
    const endings = mode === 'criss-cross' ? [[RESIGN]] : [[RESIGN], ['crushing'], letters];
    for (const moves of endings) {
      const over = moves.reduce((last, move) => playMove(last, moveOf(move), bucket, () => 0).value, game);
      expect([viewGame(over).meaning, reviewGame(over, bucket).value.meaning]).toEqual([
        'pressing hard',
        'pressing hard',
      ]);
      expect(JSON.stringify(over).match(/pressing hard/g)).toHaveLength(1);
    }
  });
});

test.each([
  ['classic', ['ant', 'cow', 'banana', 'plants', 'education']],
  ['criss-cross', ['plants', 'education']],
])("%s's dailies are all that it can play, but the entries that are labelled hard", (mode, expected) => {
  const levels = new Map(Object.entries({ bee: 'hard', planet: 'hard', cow: 'easy', plants: 'medium' }));
  const list = { ...parseList('ant\nbee\ncow\nbanana\nplanet\nplants\tgreen\neducation'), levels };
  const { catalogued, buckets } = compiled(list, { cluesAreMeanings: true });
  const pool = dailyPool(catalogued, mode);
  const entries = Array.from({ length: pool.size }, (_, position) => pool.at(position)).map(({ bucketId, wordIn }) =>
    buckets[bucketId].entry(wordIn(buckets[bucketId])),
  );
  expect(entries.map(({ text }) => text)).toEqual(expected);
  const { value } = startWithEntry(mode, entries.at(-2), 'en');
  expect([value.word, value.clue, value.meaning]).toEqual(['plants', undefined, 'green']);
});

test('a bucket too large to load in time is refused, with the cure', () => {
  const parts = { language: 'en', length: 100, cells: new Int32Array(17_000_000), characters: new Map([['', '😀']]) };
  expect(() => encodeBucket(new Bucket(parts))).toThrow(/length 100 would take 66 MB.*Split it/);
});
