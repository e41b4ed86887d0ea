import fc from 'fast-check';
import Papa from 'papaparse';
import { listFileAt, readList } from '../../files/list-file';
import { warningsOf } from '../../files/list-report';
import { csvTable } from '../../shared/lists/csv-table';
import { jsonTable } from '../../shared/lists/json-table';
import { parseList, readTable } from '../../shared/lists/parse-list';
import { textTable } from '../../shared/lists/text-table';
import { alphabetOf } from '../../shared/words/alphabet';
import { readEntry } from '../../shared/words/entry';
import { fileWith } from '../support/folders';

const SEEDED = { seed: 23, numRuns: 600 };
const SIGNS = [
  '1. ',
  '7 ',
  '- ',
  '% ',
  '#',
  '# ',
  '// ',
  '; ',
  ' - ',
  ': ',
  ', ',
  ',',
  ';',
  '|',
  '=',
  '"',
  '**',
  '/SM',
  ' 512',
  ' (n.)',
  ':',
  '<b>',
  'Week 3 ',
];
const pairsOf = (list) => [...list.byLength.values()].flatMap((entries) => [...entries]);
/** Each line's own word, which no sign holds and which is not part of another line's. */
const wordFor = (index) => `q${'abcdefghijklmnop'[index]}z`;
const sign = fc.constantFrom('', '', '', ...SIGNS);

test.each([
  ['commas', (rows) => csvTable(Papa.unparse(rows))],
  ['semicolons', (rows) => csvTable(Papa.unparse(rows, { delimiter: ';' }))],
  ['pasted cells', (rows) => textTable(Papa.unparse(rows, { delimiter: '\t' }))],
  ['JSON', ([, ...rows]) => jsonTable(JSON.stringify(rows.map(([word, clue]) => ({ word, clue }))))],
])('under Word and Clue, every playable row is kept whole: %s', (_, tableOf) => {
  const around = fc.tuple(sign, sign, sign, fc.string({ unit: fc.constantFrom('x', ' ', '\n', ...SIGNS) }));
  fc.assert(
    fc.property(fc.array(around, { minLength: 1, maxLength: 12 }), fc.boolean(), (parts, areAlike) => {
      const rows = parts.map((own, index) => {
        const [before, after, last] = areAlike ? parts[0] : own;
        return [`${before}${wordFor(index)}${after}x${last}`, own[3]];
      });
      const expected = rows.map(([text, clue]) => readEntry(text, clue, alphabetOf('en')).value);
      const list = readTable(tableOf([['Word', 'Clue'], ...rows]));
      expect([new Map(pairsOf(list)), list.leftOut]).toEqual([
        new Map(expected.map(({ text, clue }) => [text, clue])),
        [],
      ]);
    }),
    SEEDED,
  );
});

test.each([
  ['text', textTable, '\t'],
  ['CSV', csvTable, ','],
])('each line is an entry, a heading, a comment, empty or listed as left out: %s', (_, tableOf, separator) => {
  const line = fc.tuple(
    sign,
    fc.constantFrom('', '', separator, separator, `${separator}x${separator}`, ...SIGNS),
    fc.constantFrom('', 'x', 'x y', '7', '\n'),
  );
  const headings = fc.constantFrom('', '', `Word${separator}Clue\n`, `Word\n`);
  let read = 0;
  fc.assert(
    fc.property(headings, fc.array(line, { maxLength: 12 }), (top, parts) => {
      const text = top + parts.map(([before, after, rest], index) => before + wordFor(index) + after + rest).join('\n');
      let list;
      try {
        list = readTable(tableOf(text));
      } catch (error) {
        return expect(error).toBeInstanceOf(RangeError);
      }
      read++;
      const kept = pairsOf(list).flat().join();
      const lost = text.split('\n').filter((content, index) => {
        const word = /q.z/.exec(content)?.[0];
        const isReported = list.leftOut.some((row) => row.line === index + 1 || row.text.includes(word));
        return word && !kept.includes(word) && !isReported && !/^(?:#|\/\/|; )/.test(content);
      });
      expect(lost).toEqual([]);
    }),
    SEEDED,
  );
  expect(read).toBeGreaterThan(SEEDED.numRuns / 2);
});

test.each([
  [2, /^ant,bee,cow,doe,eel,fox,hen - lays,jay - calls 0$/],
  [3, /3 of its 8 lines have a dash/],
  [5, /5 of its 8 lines have a dash/],
  [6, /^cow,doe,eel,fox,hen,jay 2$/],
])('a layout in %d of 8 lines gives %s', (count, outcome) => {
  const lines = [
    'ant - digs',
    'bee - hums',
    'cow - moos',
    'doe - runs',
    'eel - swims',
    'fox - barks',
    'hen - lays',
    'jay - calls',
  ];
  const text = lines.map((line, index) => (index < 8 - count ? line.slice(0, 3) : line)).join('\n');
  const attempt = () => {
    const list = readTable(textTable(text));
    return `${pairsOf(list)
      .map(([entry]) => entry)
      .sort()} ${list.leftOut.length}`;
  };
  if (count === 3 || count === 5) expect(attempt).toThrow(outcome);
  else expect(attempt()).toMatch(outcome);
});

describe("a file's language", () => {
  test.each([
    ['a.csv', 'Palabra;Pista\naño;doce meses', 'es', 'año=doce meses'],
    ['a.csv', 'Слово,Подсказка\nдуб,дерево', 'ru', 'дуб=дерево'],
    ['a.csv', 'Nome,Dica\nipê,árvore', 'pt', 'ipê=árvore'],
    ['a.csv', 'Word,Перевод\noak,дуб', 'en', 'oak=дуб'],
    ['a.en.csv', 'Слово,Перевод\noak,дуб', 'en', 'oak=дуб'],
    ['a.csv', 'deutsch,französisch\nEiche,chêne', 'de', 'eiche=chêne'],
    ['a.da.csv', 'Deutsch,Dansk\nEiche,eg', 'da', 'eg=Eiche'],
    ['a.de.csv', 'thema,englisch,lautschrift,deutsch\nBaum,oak,[x],Eiche', 'de', 'eiche=oak'],
    ['a.csv', 'pl|note_pl|example_pl|tr\ndąb|x|To dąb|meşe', 'pl', 'dąb=meşe'],
    ['a.txt', 'Wort - Hinweis\nEiche - ein Baum\nEiche - ein Baum', 'de', 'eiche=ein Baum'],
    ['a.json', '[{"tema": "árboles", "palabras": ["ñire"]}]', 'es', 'ñire='],
  ])('comes from its name, or else its headings: %s %j', (name, text, language, entry) => {
    const list = readList(listFileAt(fileWith(text, name)));
    expect([list.language, pairsOf(list).map((pair) => pair.join('='))]).toEqual([language, [entry]]);
  });

  test.each([
    ['a.txt', 'año\ngato', 1],
    ['a.en.txt', 'café\ncat', 0],
    ['a.txt', 'red oak\nx-ray', 0],
  ])('is questioned if it is assumed and the entries have accents: %s %j', (name, text, count) => {
    const file = listFileAt(fileWith(text, name));
    expect(warningsOf(file, readList(file), 0)).toEqual(Array(count).fill(expect.stringContaining('a.es.txt')));
  });
});

test('a text of plain words alone gives the list that the rules for any text give', () => {
  const unit = fc.constantFrom('a', 'ñ', 'word', 'palabra', 'a'.repeat(50), '\n', '\n', '\r', '\r\n');
  const contentOf = ({ language, byLength, leftOut, first }) => ({ language, byLength, leftOut, first });
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20 }), fc.constantFrom(undefined, 'es-MX'), (text, language) => {
      expect(contentOf(parseList(text, language))).toEqual(contentOf(readTable(textTable(text), language)));
    }),
    SEEDED,
  );
});

test('reading one length gives what reading the whole list gives', () => {
  const unit = fc.constantFrom('a', 'b', 'ab', 'word', '\n', '\n', '\r', '\r\n');
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 30 }),
      fc.constantFrom('', '\nYew\tdark'),
      fc.integer({ min: 1, max: 4 }),
      (text, end, length) => {
        const file = listFileAt(fileWith(text + end));
        expect(readList(file, [length]).byLength.get(length)).toEqual(readList(file).byLength.get(length));
      },
    ),
    { ...SEEDED, numRuns: 100 },
  );
});
