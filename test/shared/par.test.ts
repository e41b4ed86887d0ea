import fc from 'fast-check';
import { bucketOf, parseList } from '../../shared';
import { findPar } from '../../shared/games/wicked/par';
import { gameOn } from '../support/engine';

// Each character stands for the key that reveals it. A mark with no key is shown from the start.
const ALPHABETS = [
  ['en', 'abcdef', (letter) => letter],
  ['fr', 'aeéêst', (letter) => letter.replace(/[éê]/, 'e')],
  ['es', 'anñoós', (letter) => letter.replace('ó', 'o')],
  ['ru', 'абвгдя', (letter) => letter],
  ['el', 'αβγδκω', (letter) => letter],
];

/** Tries every order of guesses on plain strings, with none of the engine's code. */
function exhaustivePar(words, keys, keyOf, guessed = []) {
  if (words.length === 1) return 0;
  const blanks = (pattern) => pattern.split('_').length;
  const costs = keys.map((key) => {
    const groups = new Map();
    for (const word of words) {
      const pattern = word.replace(/./g, (letter) => ([...guessed, key].includes(keyOf(letter)) ? letter : '_'));
      groups.set(pattern, [...(groups.get(pattern) ?? []), word]);
    }
    const rising = ([a, some], [b, others]) => some.length - others.length || blanks(a) - blanks(b) || (a < b ? -1 : 1);
    const [pattern, kept] = [...groups].sort(rising).at(-1);
    const isMiss = ![...pattern].some((letter) => keyOf(letter) === key);
    return (
      Number(isMiss) +
      exhaustivePar(
        kept,
        keys.filter((other) => other !== key),
        keyOf,
        [...guessed, key],
      )
    );
  });
  return Math.min(...costs);
}

test.each(ALPHABETS)(
  'par in %s equals an exhaustive search, and its line wins with that many misses',
  (language, letters, keyOf) => {
    const listsOf = (length) =>
      fc.uniqueArray(fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length }), {
        minLength: 2,
        maxLength: 24,
        size: 'max',
      });
    const pars = new Set();
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 4 }).chain(listsOf), (words) => {
        const bucket = bucketOf(parseList(words.join('\n'), language), words[0].length);
        const { misses, line } = findPar(bucket.words, bucket, 1e9);
        expect(misses).toBe(exhaustivePar(words, [...new Set([...letters].map(keyOf))], keyOf));
        const end = gameOn(words, { language, maxMisses: 50 }).play(...line);
        expect([end.status, end.missed.length]).toEqual(['won', misses]);
        pars.add(misses);
      }),
      { numRuns: 60 },
    );
    expect(pars.size).toBeGreaterThan(2);
  },
);

test('a search that runs out of work gives no par, and never a wrong one', () => {
  const bucket = bucketOf(parseList([...'bcdfghkmprstw'].map((letter) => `${letter}ill`).join('\n')), 4);
  expect(findPar(bucket.words, bucket, 50)).toBeUndefined();
  expect(findPar(bucket.words, bucket, 1e7).misses).toBe(12);
});
