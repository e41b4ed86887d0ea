import { listFileAt, readList } from '../../files/list-file';
import { parseList } from '../../shared/lists/parse-list';
import { fileWith } from '../support/folders';

const read = (content, name) => readList(listFileAt(fileWith(content, name)));
/** Each entry as `text` or `text=clue`, sorted. */
const entriesOf = (list) =>
  [...list.byLength.values()].flatMap((entries) => [...entries].map((pair) => pair.filter(Boolean).join('='))).sort();

const TREES = { ash: 'pale wood', 'red oak': 'has acorns', yew: 'lives long' };
const WORDS = Object.keys(TREES);
const CLUED = Object.entries(TREES).map((pair) => pair.join('='));
/** The trees, one a line: W stands for the word, C for its clue and N for its number. */
const lines = (form) =>
  Object.entries(TREES)
    .map(
      ([word, clue], index) => `${form.replace(/\b[WCN]\b/g, (part) => ({ W: word, C: clue, N: index + 1 })[part])}\n`,
    )
    .join('');
const json = (form) => JSON.stringify(Object.entries(TREES).map(([word, clue]) => form(word, clue)));

test.each([
  ...['N. W', 'N) W', '(N) W', '[N] W', 'N.W', 'N - W', 'N: W', 'N W', '#N W', 'N\tW', 'N.\tW', '•\tW', '1.N W', 'N、W']
    .concat([
      '- W',
      '* W',
      '• W',
      '•W',
      '-W',
      '  + W',
      '- [ ] W',
      '**W**',
      'N. **W**',
      '- `W`',
      '- "W"',
      '- [W](a.html)',
    ])
    .concat(['N . W', 'N.- W', '✅ W', 'я) W'])
    .concat(['W,', '"W"', '\tW', 'W\t\t'])
    .map((form) => ['a.txt', lines(form)]),
  ['a.txt', lines('W (n.)')],
  ['a.txt', `;;; trees\n${lines('W')}`],
  ['a.txt', '১. ash\n২. red oak\n৩. yew'],
  ['a.txt', '١- ash\n٢- red oak\n٣- yew'],
  ['a.csv', '١,ash\n٢,red oak\n٣,yew'],
  ['a.csv', `title,year\n${lines('W,1990')}`],
  ['a.txt', 'a) ash\nb) red oak\nc) yew'],
  ['a.txt', '# Trees\n// by size\nash\n- red oak\n---\n#more\nyew'],
  ['a.txt', `Word\n${lines('W')}`],
  ['a.txt', 'ash 9000\nred oak 412\nyew 7'],
  ['a.txt', 'ash\t9000\nred oak\t412\nyew\t7'],
  ['a.txt', '   9000 ash\n    412 red oak\n      7 yew'],
  ['a.txt', 'ash/MS\nred oak\nyew/M'],
  ['a.txt', `Word\tCategory\n${lines('W\ttree')}`],
  ['a.csv', `word\n${lines('W')}`],
  ['a.csv', `,word\n${lines('N,W')}`],
  ['a.csv', `rank,lemma,word_count\n${lines('N,W,N')}`],
  ['a.csv', `id,tree\n${lines('N,W')}`],
  ['a.csv', lines('N;W;')],
  ['a.json', json((word) => word)],
  ['a.txt', 'ash, red oak, yew'],
  ['a.csv', 'ash,red oak,yew,\n'],
  ['a.json', '{"Pale": ["ash"], "Dark": {"easy": ["red oak"], "hard": [{"word": "yew"}]}}'],
  [
    'a.json',
    '{"title": "Trees", "sets": [{"name": "A", "words": ["ash"]}, {"name": "B", "items": ["red oak", "yew"]}]}',
  ],
  ['a.json', json((tree) => ({ tree }))],
  ['a.json', `{"count": 3, "data": {"trees": ${json((name) => ({ id: 7, name }))}}}`],
])('%s gives its words: %j', (name, content) => {
  const list = read(content, name);
  expect([entriesOf(list), list.leftOut]).toEqual([WORDS, []]);
});

test.each([
  ...['W:C', 'W: C', 'W - C', 'W – C', 'W—C', 'W = C', 'W=C', 'W -> C', 'W::C', 'W|C', 'N | W | C', 'W (C)', 'W      C']
    .concat(['N. W - C', '- **W**: C', '- **W:** C', 'N. **W** – C', 'N\tW\tC', 'N. W\tC', 'W\t\tC', '\tW\tC'])
    .map((form) => ['a.txt', lines(form)]),
  ['a.txt', `Word - Clue\n${lines('W - C')}`],
  ['a.txt', `# Trees\n\n| Tree | About |\n|:--|--:|\n${lines('| W | C |')}`],
  ['a.txt', `| No | Hint | Word |\n|---|---|---|\n${lines('| N | C | **W** |')}`],
  [
    'a.txt',
    `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n${lines('Trees\t<b>W</b>[sound:a.mp3]\tC<br>&nbsp;\ttag')}`,
  ],
  ['a.txt', lines('W\tC').replace('has acorns', '"has\r\n\r\nacorns"')],
  ...[
    'Term\tDefinition',
    'Wort\tBedeutung',
    'MOT\tDÉFINITION',
    'Слово\tПодсказка',
    '単語\tヒント',
    'كلمة\tتلميح',
    'शब्द\tअर्थ',
  ]
    .concat(['English\tSpanish', 'Tree\tHint', 'Word:\tClue (optional)'])
    .concat(['Country\tCapital', 'Word to guess\tHint for players'])
    .map((headings) => ['a.en.txt', `${headings}\n${lines('W\tC')}`]),
  ['a.txt', `Question\tAnswer\n${lines('C\tW')}`],
  ['a.txt', `#\tWord\tClue\n${lines('N\tW\tC')}`],
  ...['W,C', 'W;C', 'W\tC', 'W|C', 'W, C', '"W","C"', '"W", "C"', 'W,C,', 'N,W,C', ',W,C'].map((form) => [
    'a.csv',
    lines(form),
  ]),
  ['a.csv', `sep=;\r\nword;clue\r${lines('W;C')};\n`],
  ['a.csv', `clue_text,Level,secretWord,Notes,Date added\n${lines('C,N,W,no,today')}`],
  ['a.csv', lines('W,C').replace('has acorns', '"has\nacorns"')],
  ['a.csv', Buffer.from(`\ufeffword\tclue\r\n${lines('W\tC')}`, 'utf16le')],
  ['a.csv', `Category,Word or phrase,Definition of the word\n${lines('tree,W,C')}`],
  ['a.csv', `Student Name,Animal,Hint\n${lines('Ann,W,C')}`],
  ['a.es-MX.csv', `English,Spanish\n${lines('C,W')}`],
  ['a.csv', `es,en\n${lines('C,W')}`],
  ['a.csv.txt', lines('W,C')],
  ['a.tsv', `back\tfront\n${lines('C\tW')}`],
  ['a.json', json((term, meaning) => ({ meaning, tags: ['tree'], term }))],
  ['a.json', json((word, clue) => ({ word, hints: [clue, 'tall'] }))],
  ['a.json', json((word, clue) => [word, clue])],
])('%s gives its words and clues: %j', (name, content) => {
  const list = read(content, name);
  expect([entriesOf(list), list.leftOut]).toEqual([CLUED, []]);
});

test.each([
  ['a.txt', 'word\ngame\nplay'],
  ['a.json', '["word", "game", "play"]', ['game', 'play', 'word']],
  ['a.txt', 'catch 22\nand/or\n3 little pigs\nwait - what\nmission: impossible\n1. fc union'],
  ['a.txt', 'easy come, easy go\nonce bitten, twice shy\nno pain, no gain'],
  ['a.txt', 'well, that was close!\nyes, we can.\n"no," he said'],
  ['a.txt', 'mother-in-law\nx-ray\nt-shirt\n-ing\n#1 fan'],
  ['a.txt', 'he said "no"\nshe said "yes"\nash'],
  ['a.txt', 'word\ta unit of language\nash\ta tree'],
  ['a.txt', 'hint\tsuggestion\nbig\tlarge'],
  ['a.txt', 'indice\tclue\nmot\tword\nchat\tcat'],
  ['a.txt', 'verb\taction word\nnoun\tnaming word'],
  ['a.txt', 'date\ta fruit\nfig\tanother'],
  ['a.txt', 'waterloo\t1815\nagincourt\t1415\nhastings\t1066'],
  ['a.txt', [...'abcdefghijk'].map((letter, index) => `${letter}x\t${11 - index}`).join('\n')],
  ['a.txt', 'term\tschool week\nash\ta tree'],
  ['a.es.txt', 'inglés\tEnglish\nfrancés\tFrench'],
  ['a.csv', 'word\nAlien: Covenant\nTron: Legacy', ['alien: covenant', 'tron: legacy']],
  ['a.json', '[{"word": "7 samurai"}, {"word": "12 monkeys"}]', ['12 monkeys', '7 samurai']],
  ['a.txt', 'one\t1\ntwo\t2\nthree\t3'],
  ['a.txt', 'nail\t2"\nplank\t"six" feet\nbold\t<b>'],
  ['a.tsv', 'nail\t2"\nplank\t"six" feet\nsaw\tcuts "wood"'],
  ['a.csv', 'clue,word\n# of legs,four', ['four=# of legs']],
  ['a.txt', 'Word\tClue\napollo 11\narea 51', ['apollo 11', 'area 51']],
  ['a.csv', 'ash\nwell, well\nyew', ['ash', 'well, well', 'yew']],
  ['a.csv', 'ash;pale, hard, tall\nyew;dark, old, red', ['ash=pale, hard, tall', 'yew=dark, old, red']],
  ['a.csv', 'ash\nyew\noak;has acorns', ['ash', 'oak=has acorns', 'yew']],
])('%s keeps what only looks like a layout or headings: %j', (name, content, ...[expected]) => {
  const list = read(content, name);
  expect([entriesOf(list), list.leftOut]).toEqual([expected ?? content.replaceAll('\t', '=').split('\n').sort(), []]);
});

test.each([
  ['a.txt', `Trees\n${lines('N. W')}`, 1, 'which are numbered'],
  ['a.txt', `Trees of Europe\n\n${lines('W')}`, 1, 'looks like a title'],
  ['a.txt', `Trees of Europe\n${lines('W\tC')}`, 1, 'looks like a title'],
  ['a.txt', `${lines('- W')}\nAsk for more!`, 5, 'which have a bullet'],
  ['a.txt', `${lines('W\tC')}#tree\ta tag`, 4, 'as a comment does'],
  ...['Week 3', 'Year 4 spellings', 'Spelling Words', '--- Trees ---', 'Total: 3 words'].map((title) => [
    'a.txt',
    lines('W').replace('yew', `${title}\nyew`),
    3,
    'title of a section',
  ]),
  ['a.txt', 'word count\nash 9000\nred oak 412\nyew 7', 1, 'which end in a number'],
  ['a.txt', '3\nash/MS\nred oak\nyew/pt po:noun', 1, 'no letter'],
  ['a.txt', `${lines('W - C')}elm`, 4, 'which have a dash'],
  ['a.txt', `trees\nword\tclue\n${lines('W\tC')}`, 1, 'above the headings'],
  ['a.csv', `Trees of Europe\n\nword\n${lines('W')}`, 1, 'above the headings'],
  ['a.csv', `Trees, week 3\n\nword;clue\n${lines('W;C')}`, 1, 'above the headings'],
  ['a.csv', `Saved on,2027-01-04\n\nword,clue\n${lines('W,C')}`, 1, 'above the headings'],
  ['a.csv', `Tree,Height\n${lines('W,N')}`, 1, 'row of headings'],
  ['a.json', `{"topics": ["trees"], "words": ${json((word) => word)}}`, 1, 'no group of words'],
  ['a.txt', `Trees\n=====\n${lines('W')}`, 1, 'looks like a title'],
  ['a.txt', `TREES\n\n${lines('W')}`, 1, 'looks like a title'],
  ['a.txt', lines('N. W').replace('3', 'Conifers\n1'), 3, 'which are numbered'],
  ['a.csv', `animal\n${lines('W')}`, 1, 'row of headings'],
  ['a.txt', `trees:\n${lines('W')}`, 1, 'title of a section'],
  ['a.txt', `${lines('W')}[more]`, 4, 'title of a section'],
  ['a.csv', `Trees\n${lines('W')}`, 1, 'looks like a title'],
  ['a.csv', `Tree,About\n${lines('W,C')}`, 1, 'row of headings'],
  ['a.csv', `word,clue\n${lines('W,C')}word,clue`, 5, 'repeats the headings'],
  ['a.txt', `${lines('W\tC')}\tweeps`, 4, 'has no word'],
  ['a.csv', `${lines('W,"C\n"')},weeps`, 7, 'has no word'],
  ['a.csv', `${lines('W,C')}elm,tall, rare`, 4, 'Put quotes around'],
  ['a.csv', `elm,"tall\n${lines('W,C')}`, 1, 'unmatched quote'],
  ['a.txt', `Word|Clue\n-|-\n${lines('W|C')}\nEnjoy!`, 7, 'outside the table'],
  ['a.json', '["ash", null, "red oak", "yew"]', 2, 'holds no text'],
  ['a.json', json((word) => ({ word })).replace(']', ', {"hint": "weeps"}]'), 4, 'has no word'],
])('%s loses one row, with its reason: %j', (name, content, line, reason) => {
  const list = read(content, name);
  expect(entriesOf(list).map((entry) => entry.split('=')[0])).toEqual(WORDS);
  expect(list.leftOut).toMatchObject([{ line, reason: expect.stringContaining(reason) }]);
});

test.each(
  [
    ['a.txt', lines('<li>W</li>'), /markup.*Keep only the entries/],
    ['a.txt', lines('<b>W</b>\tC'), /markup/],
    ['a.txt', `<!DOCTYPE html>\n${lines('W')}`, /markup/],
    ['a.txt', `const trees = [\n${lines("  'W',")}];`, /source code/],
    ['a.txt', `TREES = """\n${lines('W')}""".split()`, /source code/],
    ['a.txt', lines('trees.add("W");'), /source code/],
    ['a.txt', lines('{"word": "W"}'), /source code/],
    ['a.txt', json((word) => word), /name JSON "\.json"/],
    ['a.txt', lines('- word: W\n  hint: C'), /3 of its 6 lines have a bullet/],
    ['a.txt', lines('W,C'), /as a \.csv file does/],
    ['a.txt', lines('W; C'), /as a \.csv file does/],
    ['a.txt', lines('W/tree'), /symbol/],
    ['a.txt', lines('W n.'), /part of speech/],
    ['a.txt', lines('W ~ C'), /symbol/],
    ['a.txt', 'apollo 11\narea 51\ncatch 22', /end in a number.*headings Word and Clue/],
    ['a.txt', '7 samurai\n12 monkeys\n3 idiots', /begin with a number/],
    ['a.txt', 'Alien: Covenant\nMission: Impossible\nTron: Legacy', /colon/],
    ['a.txt', 'ash\tpale\nClue\tWord\ndark\tyew', /Line 2.*looks like headings/],
    ['a.txt', lines('which C?\tW'), /reads like clues/],
    ['a.csv', lines('the tree that C,W'), /reads like clues/],
    ['a.csv', lines('2027-01-N,W'), /codes or dates/],
    ['a.csv', 'tree,ash\ntree,elm\ntree,fir\nbird,jay\nbird,owl\nbird,tit', /as a category/],
    ['a.txt', lines('N. W\tN. elm'), /numbered entries beside it/],
    ['a.txt', lines('N. W N. elm'), /several entries/],
    ['a.txt', lines('N. W\n   C'), /3 of its 6 lines are numbered/],
    ['a.txt', lines('2027-01-N W'), /begin with a date/],
    ['a.txt', 'Trees: ash, red oak, yew\nBirds: jay, owl, tit', /group of entries/],
    ['a.txt', 'Avengers: Age of Ultron\nThor: Love and Thunder', /colon/],
    ['a.txt', 'Queen - Seven Seas of Rhye\nABBA - Dum Dum Diddle', /dash/],
    ['a.csv', 'Word,Clue,,Word,Clue\nash,pale,,yew,old', /Several columns are headed "Word"/],
    ['a.csv', 'Word 1,Word 2\nash,yew', /Several columns/],
    ['a.csv', 'ash,elm,fir,oak\njay,owl,tit,wren', /three or more columns/],
    ['a.csv', lines('W,/W/,C'), /three or more columns of text, as in "ash \| \/ash\/ \| pale wood"\. Put headings/],
    ['a.txt', `#separator:tab\n${lines('W\tW\tC')}`, /three or more columns/],
    ['a.txt', 'ash - pale\nyew - dark\nelm\nfir', /2 of its 4 lines have a dash/],
    ['a.txt', '10 tall oaks\n9 yews\n8 elms', /begin with a number/],
    ['a.txt', 'a. lincoln\nb. obama\nc. coolidge\ng. washington', /initial/],
    ['a.txt', 'ash NOUN 9000\nfell VERB 412', /part of speech/],
    ['a.txt', lines('https://example.com/W'), /symbol/],
    ['a.csv', 'Слово,Дата\nдуб,', /in ru or uk, do not settle the language.*"words\.es\.csv"/],
    ['a.csv', 'Easy,Hard,Expert\nash,yew,elm\nfir,oak,box', /three or more columns/],
    ['a.json', '{"en": ["ash"], "es": ["tejo"]}', /groups are languages/],
    ['a.json', '[{"name": "Trees", "list": ["ash"]}]', /under "name" or "list"/],
    ['a.json', `{${lines('"W": ["It is one that C"]').trim().replaceAll('\n', ',')}}`, /entry with its clues/],
    ['a.csv', 'FR,France\nPE,Peru', /holds codes/],
    ['a.json', '[{"q": "pale", "a": "ash"}]', /Name that one/],
    ['a.json', '["ash",]', /not valid JSON/],
    ['a.json', '{"ash": "pale"}', /no array/],
    ['a.json', '[{"a": "tree", "b": "ash", "c": "pale"}]', /Name that one "word"/],
    ['a.json', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, /nested more than/],
    ['a.json', `[${'0,'.repeat(2_000_000)}0]`, /more than 2 million/],
  ].map(([name, content, cause]) => ({ name, start: content.slice(0, 50), content, cause })),
)('$name is refused with its cause: $start', ({ name, content, cause }) =>
  expect(() => read(content, name)).toThrow(cause),
);

test('a number above one slash is no spelling dictionary, unless it is the count', () => {
  expect(entriesOf(parseList('1984\nAC/DC\nQueen'))).toEqual(['ac/dc', 'queen']);
  expect(entriesOf(parseList('2\nash/MS\nyew'))).toEqual(['ash', 'yew']);
});

test('a long sorted list is judged by all of it, not by how it begins', () => {
  const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const text = Array.from({ length: 5000 }, (_, index) => `${word(index)}${index < 500 ? '' : ':a clue'}`).join('\n');
  expect(entriesOf(parseList(text)).filter((entry) => entry.endsWith('=a clue'))).toHaveLength(4500);
});

describe('a Date column', () => {
  const byDate = ({ dated }) => Object.fromEntries(dated.map(({ date, mode, ...entry }) => [date, entry]));
  const datesOf = (dates, name = 'a.csv') =>
    byDate(read(`Date,Word\n${dates.map((date, index) => `"${date}",${WORDS[index]}`).join('\n')}`, name));

  test('gives dailies, and keeps their entries out of ordinary games', () => {
    const list = read('Word\tClue\tDate\nyew\told\t2027-03-02\nash\nyew\tdark\t2027-03-01');
    expect(byDate(list)).toEqual({
      '2027-03-01': { text: 'yew', clue: 'dark' },
      '2027-03-02': { text: 'yew', clue: 'old' },
    });
    expect([entriesOf(list), list.leftOut]).toEqual([['ash'], []]);
  });

  test.each([
    ...[
      '2027-3-25',
      '2027/03/25',
      '20270325',
      '2027年3月25日',
      '25/03/2027',
      '3/25/2027',
      '25.03.2027',
      '3/25/27',
      '46471',
    ]
      .concat([
        '25 Mar 2027',
        '25-Mar-27',
        'Thursday, March 25th, 2027',
        '2027-03-25T00:00:00.000Z',
        '3/25/2027 12:00:00 AM',
      ])
      .map((date) => [date, 'a.csv']),
    ['25 de marzo de 2027', 'a.es.csv'],
    ['25. März 2027', 'a.de.csv'],
  ])('reads %s', (date, name) => expect(datesOf([date], name)).toEqual({ '2027-03-25': { text: 'ash' } }));

  test('takes the order of day and month from its other dates', () => {
    expect(Object.keys(datesOf(['03/04/2027', '25/04/2027']))).toEqual(['2027-04-03', '2027-04-25']);
    expect(Object.keys(datesOf(['03/04/2027', '04/25/2027']))).toEqual(['2027-03-04', '2027-04-25']);
  });

  test.each([
    [['03/04/2027', '2027-04-25', '05/05/2027'], /"03\/04\/2027" of "ash" could be 2027-04-03 or 2027-03-04/],
    [['03/04/2027', '25/04/2027', '04/26/2027'], /could be/],
    [['25/03/27'], /could be 2027-03-25 or 2025-03-27/],
    [['2027-03-24T23:00:00Z'], /no clear day/],
    [['2027-02-29'], /no clear day/],
    [['March 25'], /no clear day/],
    [['1066'], /rename the column/],
    [['2027-03-25', '25 March 2027'], /"ash" and "red oak" share the date 2027-03-25/],
  ])('refuses %j', (dates, cause) => expect(() => datesOf(dates)).toThrow(cause));
});

test('a part of speech in brackets parts an entry from its clue', () => {
  expect(entriesOf(read(lines('W (n.) C'), 'a.txt'))).toEqual(CLUED);
});
