import '../support/page-globals';
import fc from 'fast-check';
import Papa from 'papaparse';
import { readPastedWords } from '../../clients/web/rooms/pasted-words';

const read = (text) => readPastedWords(text).map(({ secret, clue }) => (clue ? `${secret}|${clue}` : secret));

test.each([
  ['one a line, with gaps', '\ufeff cat \r\n\r\nice\u00a0 cream\rdog\n', ['cat', 'ice cream', 'dog']],
  ['two columns with a heading', 'Word\tClue\r\ncat\tA pet\r\n\t\r\ndog\t\r\n', ['cat|A pet', 'dog']],
  ['headings in another order', 'No.\tmeaning\tword\n1\tA pet\tcat', ['cat|A pet']],
  ['a heading alone', 'Words:\ncat', ['cat']],
  ['"word" as a word', 'word\nanswer', ['word', 'answer']],
  [
    'quoted cells',
    'cat\t"It says ""miaow"",\r\nand purrs"\r\n"dog"\tA pet',
    ['cat|It says "miaow", and purrs', 'dog|A pet'],
  ],
  ['quotes that are only text', 'cat\t"Miaow", it says\ndog\t"Woof', ['cat|"Miaow", it says', 'dog|"Woof']],
  ['numbering and bullets', '1. cat\n2)dog\n(3) eel\n• fox\n- gnu\n١. قط', ['cat', 'dog', 'eel', 'fox', 'gnu', 'قط']],
  ['bare numbers on every line', '1 cat\n2 dog', ['cat', 'dog']],
  ['a number that is part of an entry', '101 Dalmatians\ncat', ['101 Dalmatians', 'cat']],
  ['a decimal and a time', '2.5 metres\n9:30 train\n3. 4.5 litres', ['2.5 metres', '9:30 train', '4.5 litres']],
  ['a column of numbers, and an empty one', '1.\t\tcat\tA pet\n2.\t\tdog', ['cat|A pet', 'dog']],
  ['clues that are numbers', 'one\t1\ntwo\t2', ['one|1', 'two|2']],
  ['clues that are pictures', 'cat\t🐈', ['cat|🐈']],
  [
    'clues after a dash or a colon',
    'cat - A pet: small\nT-shirt: A top\ndog',
    ['cat|A pet: small', 'T-shirt|A top', 'dog'],
  ],
  ['a clue with no word, which is kept to be mended', 'cat\tA pet\n\tIt barks', ['cat|A pet', '|It barks']],
  ['nothing', ' \n\t\n', []],
])('a paste is read: %s', (_, text, words) => expect(read(text)).toEqual(words));

test('whatever two columns a spreadsheet copies come back as they were', () => {
  const word = fc.stringMatching(/^[a-vñж]{1,9}$/);
  const clue = fc.stringMatching(/^[a-z"][a-z",:1-]{0,9}( [a-z"]{1,5})?$/);
  fc.assert(
    fc.property(fc.array(fc.record({ secret: word, clue }), { minLength: 1 }), (words) => {
      const copied = Papa.unparse(words, { delimiter: '\t', header: false });
      expect(readPastedWords(copied)).toEqual(words);
    }),
    { seed: 1 },
  );
});
