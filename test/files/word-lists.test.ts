import { mkdirSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { compileLists } from '../../files/compile-lists';
import { listFileAt, readList, resolveListFile } from '../../files/list-file';
import { findLists } from '../../files/list-folder';
import { parseList } from '../../shared';
import { fileWith, folderWith } from '../support/folders';

const CLEAN = 'été\tLa saison, "chaude"\npomme de terre\nchat\n';
const hashOf = (content) =>
  compileLists({ files: [listFileAt(fileWith(content, 'mots.fr.txt'))] }, folderWith()).catalogueHash;
const read = (content) => readList(listFileAt(fileWith(content)));

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${CLEAN}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['capitals', CLEAN.replace('été', 'ÉTÉ').replace('chat', 'CHAT')],
  ['stray spaces', ' été \t La saison,  "chaude"\t\npomme\u00a0de  terre\n\tchat\u200b '],
  ['empty lines', `\n \n\t\n${CLEAN}\n\n`],
  ['duplicates, in another order', `chat\nété\n${CLEAN}CHAT`],
  ['decomposed accents', CLEAN.normalize('NFD')],
  ["a spreadsheet's quotes", CLEAN.replace('La saison, "chaude"', '"La saison, ""chaude"""')],
  ['a title and column headings', `Mes mots\n\nWord\tClue\n${CLEAN}`],
  ['headings that put the clue first', 'Clue\tWord\nLa saison, "chaude"\tété\n\tpomme de terre\n\tchat'],
])('a file with %s compiles to the same bytes as a clean one', (_, content) => {
  expect(hashOf(content)).toBe(hashOf(CLEAN));
});

test('a different list compiles to different bytes', () => expect(hashOf(`${CLEAN}chien`)).not.toBe(hashOf(CLEAN)));

test.each([
  ['snake_case', 'holds "_"'],
  ['яблоко', 'holds "я", which no key'],
  ['1984', 'no letter'],
  ['a'.repeat(101), 'longer than 100'],
  ['be\u0007ll', 'control character'],
  [`cat\t${'x'.repeat(201)}`, 'clue longer than 200'],
  ['```text', 'title'],
  ['a'.repeat(5000), 'far longer'],
  ['cat\t"first line of a cell', 'unmatched quote'],
  ['dog\tmews', 'another clue'],
])('the line %j is left out: %s', (text, reason) => {
  const list = parseList(`dog\tbarks\r\n\r\n${text}`);
  expect(list.leftOut).toEqual([{ line: 3, text, reason: expect.stringContaining(reason) }]);
  expect([...list.byLength]).toEqual([[3, new Map([['dog', 'barks']])]]);
});

test.each([
  ['Latin-1', Buffer.from('été', 'latin1')],
  ['UTF-16 with no BOM', Buffer.from('cat', 'utf16le')],
])('%s gets the advice to save as UTF-8', (_, bytes) =>
  expect(() => read(bytes)).toThrow(/list\.txt .*Save it as UTF-8/),
);

test('commas in prose and in numbers are no columns', () => {
  expect(parseList('well, 1,000 cats\n"no," he said').leftOut).toEqual([]);
});

test('a clue that begins with "clue" is no heading, wherever it falls', () => {
  for (let padding = 980; padding < 1000; padding++) {
    expect(parseList(`cat${'\n'.repeat(padding)}lost\tclueless`).leftOut).toEqual([]);
  }
});

test('a list past a limit is refused', () => {
  expect(() => read('a\n'.repeat(2_000_001))).toThrow(/list\.txt: .*more than 2 million entries/);
  expect(read('a\n'.repeat(2_000_000)).byLength.size).toBe(1);
  const huge = fileWith('');
  truncateSync(huge, 50 * 2 ** 20 + 1);
  expect(() => readList(listFileAt(huge))).toThrow('larger than 50 MB');
});

describe('a folder', () => {
  const found = (files, settings) => findLists({ words: folderWith(files), languages: [], ...settings });

  test('gives each list file a name and a language, after the built-in lists', () => {
    const names = ['animales.es.csv', 'pets.txt.txt', 'tiere.de_DE.txt', 'v1.2.TXT', 'week.my_own.json'];
    const quiet = ['._junk.txt', 'README.md', 'readme.txt', 'Thumbs.db', '~$pets.xlsx'];
    const { files, warnings } = found(Object.fromEntries([...names, ...quiet].map((name) => [name, ''])));
    expect(files.map(({ name, language }) => `${name} ${language}`).join(', ')).toBe(
      'en en, en-large en, animales es, pets en, tiere de, v1.2 en, week.my_own en',
    );
    expect(warnings).toEqual([]);
  });

  test('reports how each list was read, and each file that was not', () => {
    const files = {
      'pets.csv': 'dog',
      'pets.txt': 'Word\tClue\nrabbit\thops\ncat',
      'trees.xlsx': '',
      'z.json': '["a", 1]',
    };
    const lists = found(files);
    const { report, warnings } = compileLists({ ...lists, files: lists.files.slice(2) }, folderWith());
    expect(report).toEqual([
      'pets: 2 entries in en. First: "rabbit", with the clue "hops"',
      'z: 1 entry in en. First: "a", with no clue',
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/trees\.xlsx was not read\. Save a list as/),
      expect.stringMatching(/pets\.csv was not read, since .*pets\.txt is the list "pets"/),
      expect.stringMatching(/^z: 1 item left out/),
    ]);
  });

  test('takes the place of built-in lists of the same name', () => {
    const { files } = found({ 'EN.txt': 'cat', 'es-food.es.csv': 'pan' }, { languages: 'es' });
    expect(files.filter(({ builtIn }) => !builtIn).map(({ name }) => name)).toEqual(['en', 'es-food']);
    expect(files).toHaveLength(9);
  });

  test.each([
    [{ 'pets.txt': 'cat', 'pets.es.txt': 'gato' }, /pets\.es\.txt and .*pets\.txt would both be the list "pets"/],
    [{ 'pets.xx.txt': 'cat' }, /No alphabet is known for the language "xx"/],
    [{ 'pets.txt': 'я\n' }, /pets\.txt has no usable entry: line 1 holds "я"/],
    [{ 'pets.txt': '' }, /no usable entry: it is empty/],
  ])('with %j is an error', (files, message) => {
    expect(() =>
      compileLists({ files: findLists({ words: folderWith(files), languages: [] }).files.slice(2) }, folderWith()),
    ).toThrow(message);
  });

  test('that is missing, or whose list is a folder, is an error', () => {
    const folder = folderWith();
    expect(() => findLists({ words: join(folder, 'none') })).toThrow(/Cannot read the folder .*no such file/);
    mkdirSync(join(folder, 'odd.txt'));
    expect(() =>
      compileLists({ files: findLists({ words: folder, languages: [] }).files.slice(2) }, folderWith()),
    ).toThrow(/Cannot read .*odd\.txt/);
  });
});

describe('the built-in lists', () => {
  const languagesOf = (languages) => [
    ...new Set(
      findLists({ words: folderWith(), languages }).files.flatMap(({ topic, language }) => (topic ? language : [])),
    ),
  ];

  test('are picked by language', () => {
    expect(languagesOf(undefined)).toHaveLength(12);
    expect(languagesOf('ES, pt_BR')).toEqual(['es', 'pt']);
    expect(languagesOf(['all']).length).toBeGreaterThan(100);
    expect(languagesOf('')).toEqual([]);
    expect(() => languagesOf('es,klingon')).toThrow(/language "klingon"\. Use all, or any of: .*es/);
  });

  test("are read by name, and give what an owner's copy would under headings", () => {
    for (const name of ['en', 'ru-animals', 'hi-countries']) {
      const file = resolveListFile(name);
      const { byLength } = parseList(`Word\tClue\n${readFileSync(file.path, 'utf8')}`, file.language);
      expect([...readList(file).byLength].map(([length, entries]) => [length, [...entries]])).toEqual(
        [...byLength].map(([length, entries]) => [length, [...entries]]),
      );
      expect([...readList(file, [5]).byLength.get(5)]).toEqual([...byLength.get(5)]);
    }
  });

  test("lose the blocked words, in any language, and an owner's lists do not", () => {
    const words = folderWith({ 'blocked.csv': 'Word,Notes\nOTTER,bites\nВыдра,', 'mine.txt': 'otter' });
    const counts = (blockedWords) => {
      const lists = findLists({ words, languages: 'ru', blockedWords });
      const files = lists.files.filter(({ name }) => ['en', 'ru-animals', 'mine'].includes(name));
      const target = folderWith();
      const { catalogueHash } = compileLists({ ...lists, files }, target);
      const catalogue = JSON.parse(readFileSync(join(target, 'catalogues', catalogueHash), 'utf8'));
      return catalogue.lists.map(({ buckets }) => buckets.reduce((sum, { words }) => sum + words, 0));
    };
    const [en, ru] = counts(undefined);
    expect(counts(join(words, 'blocked.csv'))).toEqual([en - 1, ru - 1, 1]);
    expect(findLists({ words, blockedWords: join(words, 'blocked.csv') }).files.map(({ name }) => name)).not.toContain(
      'blocked',
    );
    expect(() => findLists({ words, blockedWords: join(words, 'none.txt') })).toThrow(/Cannot read .*none\.txt/);
  });
});

test('compiling again leaves whole objects alone, and mends a cut one', () => {
  const lists = { files: [listFileAt(fileWith('cat\nmouse'))] };
  const target = folderWith();
  compileLists(lists, target);
  const [whole, cut] = readdirSync(join(target, 'buckets')).map((hash) => join(target, 'buckets', hash));
  const bytes = readFileSync(cut);
  truncateSync(cut, 10);
  utimesSync(whole, 0, 0);
  compileLists(lists, target);
  expect([statSync(whole).mtimeMs, readFileSync(cut)]).toEqual([0, bytes]);
});
