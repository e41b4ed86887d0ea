import '../support/page-globals';
import { shareText } from '../../clients/web/board/share';
import { standingOf } from '../../clients/web/board/standing';
import { countedMoves, storyOf } from '../../clients/web/board/story';
import { boardOf } from '../../clients/web/modes';
import { ALSO_REVEALED, alphabeticalRows, typewriterRows } from '../../clients/web/modes/layouts';
import { alphabetOf } from '../../shared/words/alphabet';
import { languages } from '../../shared/words/alphabets.json';
import { backendWith } from '../support/backend';

const backend = backendWith({ 'one.txt': 'crushing', 'few.txt': 'bell\nfell\nsell\ndark' });
const today = new Date().toISOString().slice(0, 10);

async function played(start, guesses) {
  const game = await backend.start(start);
  await backend.play(game, guesses);
  return backend.read(game);
}
const reviewOf = async ({ id }) => (await fetch(`${backend.url}/games/${id}/review`)).json();
const told = (review) => storyOf(review).map((sentence) => sentence.replace(/[\u2068\u2069]/g, ''));

describe('the keys', () => {
  const laidOut = (language) =>
    typewriterRows(language, alphabetOf(language).keys)
      ?.map((row) => row.join(''))
      .join(' ');

  test.each([
    ['en', 'qwertyuiop asdfghjkl zxcvbnm'],
    ['es', 'qwertyuiop asdfghjklñ zxcvbnm'],
    ['sv', 'qwertyuiopå asdfghjklöä zxcvbnm'],
    ['pl', 'qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż'],
    ['fr', 'azertyuiop qsdfghjklm wxcvbnæœ'],
    ['de', 'qwertzuiop asdfghjkl yxcvbnmß'],
    ['ru', 'йцукенгшщзхъ фывапролджэ ячсмитьбю'],
    ['uk', 'йцукенгшщзхї фівапролджє ячсмитьбюґ'],
    ['bg', undefined],
    ['el', undefined],
    ['ar', undefined],
  ])('of %s are laid out as %s', (language, rows) => expect(laidOut(language)).toBe(rows));

  test('of every language are each shown once, in rows of 1 to 12', () => {
    for (const language of Object.keys(languages)) {
      const { keys } = alphabetOf(language);
      const rows = typewriterRows(language, keys) ?? alphabeticalRows(keys);
      expect([language, rows.flat().sort()]).toEqual([language, [...keys].sort()]);
      expect([language, rows.filter(({ length }) => length < 1 || length > 12)]).toEqual([language, []]);
      expect(alphabeticalRows(keys).flat().join('')).toBe(keys);
    }
  });

  test('reveal the other letters that they say they do', () => {
    for (const [language, parts] of Object.entries(ALSO_REVEALED)) {
      for (const [key, ...others] of parts.split(' ')) {
        expect(others.map(alphabetOf(language).keyOf)).toEqual(others.map(() => key));
      }
    }
  });
});

describe('the review', () => {
  test('of Wicked tells of its dodges, the best move, a long shot and the end, in order', async () => {
    const review = await reviewOf(await played({ mode: 'wicked', list: 'few' }, [...'lezfbs']));
    expect(told(review)).toEqual([
      'At first, 4 words could have been the answer.',
      'You tried l. The computer dropped dark.',
      'Few words had z. More had b, so that was a better guess.',
      'You tried b. The computer dropped bell.',
      'Your best move was b. It cut 2 words down to 1.',
      'You won with s.',
    ]);
    expect(countedMoves(review).map(({ guess }) => guess)).toEqual([...'lezfbs']);
  });

  test('is one sentence when no move ruled a word out', async () => {
    const review = await reviewOf(await played({ list: 'one' }, [...'crushing']));
    expect(told(review)).toEqual(['You made 8 moves.']);
  });

  test('names each wrong word and the winning one, and calls no wrong word the best move', async () => {
    const review = await reviewOf(await played({ mode: 'wicked', list: 'few' }, ['dark', 'bell', 'fell', 'sell']));
    expect(told(review).filter((sentence) => !sentence.includes('only one word'))).toEqual([
      'At first, 4 words could have been the answer.',
      'You guessed dark, but that was not the word.',
      'You guessed bell, but that was not the word.',
      'You guessed fell, but that was not the word.',
      'You won with sell.',
    ]);
  });

  test('counts the words that were dropped, when it names only some', async () => {
    const game = await played({ mode: 'wicked', list: 'en', length: 5 }, ['e']);
    await backend.resign(game);
    const review = await reviewOf(game);
    const count = (review.moves[0].wordsBefore - review.moves[0].wordsAfter).toLocaleString('en');
    expect(told(review)[1]).toMatch(`You tried e. The computer dropped ${count} words, such as `);
  });

  test('and the result call a hint a hint', async () => {
    const first = await backend.start({ mode: 'wicked', list: 'few' });
    const { body: hinted } = await backend.post(`/games/${first.id}/hints`, { turn: 0 });
    await backend.resign(hinted);
    expect(told(await reviewOf(first)).filter((sentence) => /You tried|Your hint/.test(sentence))).toEqual([
      `Your hint was ${hinted.hints[0]}.`,
    ]);
    expect(boardOf(hinted).verdict({ ...hinted, status: 'won' })).toBe('You took 1 hint.');
  });

  test('of a Wicked daily ends with a best line, whose misses are marked', async () => {
    const start = { daily: today, mode: 'wicked', list: 'en' };
    const lost = await backend.resign(await backend.start(start));
    const review = await reviewOf(lost);
    const won = await played(start, review.parLine);
    const marked = review.parLine.map((key) => (won.missed.includes(key) ? `${key} (miss)` : key));
    expect(told(review).at(-1)).toBe(`To win with the fewest misses, you could guess: ${marked.join(', ')}.`);
    expect(told(await reviewOf(won)).join()).not.toContain('Few words had');
    expect(boardOf(won).verdict(won)).toMatch(new RegExp(`Best possible: ${won.par} miss(es)?. You did it!$`));
    expect(boardOf(lost).verdict(lost)).toMatch(new RegExp(`^Best possible: ${won.par} miss(es)?.$`));
  });
});

test.each([
  ['uation', '🟩'],
  ['uatiot', '🟨'],
])('in "equation", the row %s is %s', async (guess, colour) => {
  const { challenge } = (await backend.post('/challenges', { mode: 'criss-cross', secret: 'equation' })).body;
  const game = await played({ challenge }, ['zz', 'zzz', 'zzzz', 'zzz', 'zzzz', 'zzz', guess]);
  expect([...boardOf(game).trail(game)].at(-1)).toBe(colour);
});

describe('what is shared', () => {
  test('of an ordinary game names no letter, and does not lead to that game', async () => {
    const game = await played({ list: 'one' }, ['z', 'c', 'crushing']);
    expect(shareText(game)).toBe(
      'wickedwords · Classic · one\nWon with 1 miss.\n💥🎈🎈\nhttps://play.example.com/#home',
    );
  });

  test('of a daily leads to the same puzzle', async () => {
    const guesses = ['cr', 'uit', 'cals', 'bsh', 'hsin', 'ijk', 'usherk', 'crashing'];
    const game = await played({ daily: today, mode: 'criss-cross', list: 'one' }, guesses);
    expect(shareText(game).split('\n').slice(1)).toEqual([
      'The computer beat me this time.',
      '🟩🟨⬜🟨🟨🟨🟨⬜',
      `https://play.example.com/#daily=${today}&mode=criss-cross&list=one`,
    ]);
    expect(boardOf(game).hasGivenUp(game)).toBe(false);
  });
});

test.each([
  [{ played: 10, won: 7, misses: { 0: 1, 2: 2, 5: 4 } }, 2, { played: 10, beaten: 7 }],
  [{ played: 10, won: 7, misses: { 0: 1, 2: 2, 5: 4 } }, undefined, { played: 10, beaten: 0 }],
  [{ played: 4, won: 3, scores: { 90: 1, 120: 1, 200: 1 } }, 120, { played: 4, beaten: 2 }],
  [{ played: 0, won: 0, misses: {} }, 3, { played: 1, beaten: 0 }],
])('among %j, the result %s has its place', (results, own, standing) => {
  expect(standingOf(results, own)).toMatchObject(standing);
});
