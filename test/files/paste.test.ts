import fc from 'fast-check';
import Papa from 'papaparse';
import { readPaste } from '../../shared/lists/read-paste';

/** Each row as `secret` or `secret|clue`, with `!` before a line that is left out. */
const shown = ({ rows }) =>
  rows.map(({ secret, clue, isLeftOut }) => `${isLeftOut ? '!' : ''}${secret}${clue ? `|${clue}` : ''}`);

test.each([
  ['one a line, with gaps', '\ufeff cat \r\n\r\nice\u00a0 cream\rdog\n', ['cat', 'ice cream', 'dog']],
  ['order, capitals and repeats', 'zebra\nNew York\nDVD\nzebra', ['zebra', 'New York', 'DVD', 'zebra']],
  ['letters of any language', 'año\nдуб\nقط\nかわうそ', ['año', 'дуб', 'قط', 'かわうそ']],
  ['headings that fit two languages', 'Слово\tДата\nдуб\t', ['дуб']],
  ['two columns with headings', 'Word\tClue\r\ncat\tA pet\r\n\t\r\ndog\t\r\n', ['cat|A pet', 'dog']],
  ['headings in another order', 'No.\tmeaning\tword\n1\tA pet\tcat', ['cat|A pet']],
  ['a category before the word', 'Category\tWord\nBirds\tjay\nTrees\tyew', ['jay', 'yew']],
  ['a heading alone, and a comment', 'Words\ncat\n# pets\ndog', ['cat', 'dog']],
  ['"word" as a word', 'word\nanswer', ['word', 'answer']],
  [
    'quoted cells',
    'cat\t"It says ""miaow"",\r\nand purrs"\r\n"dog"\tA pet',
    ['cat|It says "miaow", and purrs', 'dog|A pet'],
  ],
  ['numbering', '1. cat\n2)dog\n(3) eel\n١. قط', ['cat', 'dog', 'eel', 'قط']],
  ['bare numbers on every line', '1 cat\n2 dog', ['cat', 'dog']],
  ['a number that is part of an entry', '101 Dalmatians\ncat', ['101 Dalmatians', 'cat']],
  ['a column of numbers, and an empty one', '1.\t\tcat\tA pet\n2.\t\tdog', ['cat|A pet', 'dog']],
  ['clues that are numbers', 'one\t1\ntwo\t2', ['one|1', 'two|2']],
  ['clues that are pictures', 'cat\t🐈', ['cat|🐈']],
  ['clues after a dash', 'cat - A pet: small\nT-shirt - A top', ['cat|A pet: small', 'T-shirt|A top']],
  ['one line of words', 'cat, dog, eel', ['cat', 'dog', 'eel']],
  ['CSV under headings', 'clue,word\n"small, soft",cat\nbarks,dog', ['cat|small, soft', 'dog|barks']],
  ['a title', 'Week 3\n\nWord\tClue\ncat\tA pet', ['!Week 3', 'cat|A pet']],
  ['a clue with no word', 'cat\tA pet\neel\tA fish\n\tIt barks', ['cat|A pet', 'eel|A fish', '!It barks']],
  ['lines that no language can play', 'cat\nc_t\n1984', ['cat', '!c_t', '!1984']],
  ['a repeat with another clue', 'bat\tIt flies\nbat\tIt hits', ['bat|It flies', '!bat\tIt hits']],
  ['nothing', ' \n\t\n\u200b', []],
])('a paste is read: %s', (_, text, rows) => {
  const paste = readPaste(text);
  expect(shown(paste)).toEqual(rows);
  expect(paste.isAmbiguous).toBe(false);
});

test.each([
  'cat - A pet\ndog - It barks\neel\nfox',
  'cat,A pet\ndog,It barks',
  'Word\napollo 11\narea 51',
  '["cat", "dog"]',
])('a paste that a file would refuse keeps its lines as typed: %j', (text) => {
  const paste = readPaste(`${text}\r\n\r\n`);
  expect(shown(paste)).toEqual(text.split('\n'));
  expect(paste.isAmbiguous).toBe(true);
});

test('a language chooses between columns that are headed by languages', () => {
  expect(shown(readPaste('English\tSpanish\ncat\tgato', 'es'))).toEqual(['gato|cat']);
});

test('whatever two columns a spreadsheet copies under headings come back as they were', () => {
  const secret = fc.stringMatching(/^[a-vñжA-V]{1,9}$/);
  const clue = fc.stringMatching(/^[a-z"][a-z",:1-]{0,9}( [a-z"]{1,5})?$/);
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.record({ secret, clue }), { selector: (row) => row.secret.toLowerCase() }),
      (rows) => {
        const copied = `Word\tClue\n${Papa.unparse(rows, { delimiter: '\t', header: false })}`;
        expect(readPaste(copied).rows).toEqual(rows);
      },
    ),
    { seed: 1 },
  );
});
