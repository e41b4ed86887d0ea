import { bucketOf, parseList } from '../../shared';
import { DEFAULT_RULES } from '../../shared/games/default-rules';

const bucket = bucketOf(parseList('crane\tA tall bird'), 5);
const game = DEFAULT_RULES.start(bucket, {}, () => bucket.entry(0));

test('a game starts with the drawn word and its clue', () => {
  expect(game).toEqual({ language: 'en', status: 'playing', guesses: [], word: 'crane', clue: 'A tall bird' });
});

test('a guess is read as an entry is', () => {
  expect(DEFAULT_RULES.readGuess(game, ' SLATE ').value).toBe('slate');
});

test.each(['', 'cran', 'cranes', 'слово', 'cr_ne', 'cr\u001bne', '12345'])('%j is no guess at five letters', (text) => {
  expect(DEFAULT_RULES.readGuess(game, text).detail).toBe('Guess a word of 5 letters.');
});

test('every guess but the word is a miss', () => {
  const won = { ...game, status: 'won', guesses: ['slate', 'crate', 'crane'] };
  expect(DEFAULT_RULES.result(won)).toBe(2);
  expect(DEFAULT_RULES.review(won).moves.map(({ hit }) => hit)).toEqual([false, false, true]);
});

test('a list with no playable entry is refused', () => {
  expect(DEFAULT_RULES.lengthsFor(new Map(), {}).code).toBe('no_word_of_length');
});
