import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileLists } from '../../files/compile-lists';
import { findLists } from '../../files/list-folder';
import { warningsOf } from '../../files/list-report';
import { parseList } from '../../shared';
import { folderWith } from '../support/folders';

const table = (...rows) => parseList(rows.join('\n').replaceAll(',', '\t'));

/** Compiles one list of a folder, and returns its part of the catalogue with what the owner is told. */
function compiled(name, folder) {
  const files = findLists({ words: folderWith(folder), languages: 'es' }).files.filter((file) => file.name === name);
  const target = folderWith();
  const { catalogueHash, report, warnings } = compileLists({ files }, target);
  return { ...JSON.parse(readFileSync(join(target, 'catalogues', catalogueHash), 'utf8')).lists[0], report, warnings };
}

test.each(['Level', 'Difficulty', 'Nivel', 'Уровень'])(
  'a %s column gives levels, and ignores other values',
  (level) => {
    const list = table(`Word,${level}`, 'ash,easy', 'yew,ＨＡＲＤ.', 'elm,B2', 'fir', 'ash,medium');
    expect([[...list.levels].join(' '), list.byLength.get(3).size]).toEqual(['ash,easy yew,hard', 4]);
  },
);

test.each([
  ['es', 'Fácil', 'medio', 'DIFICIL'],
  ['de', 'leicht', 'mittel', 'schwer'],
  ['ru', 'лёгкий', 'средний', 'сложный'],
  ['hi', 'आसान', 'मध्यम', 'कठिन'],
])('a level may be written in %s', (_, easy, medium, hard) => {
  const list = table('Word,Level', `ash,${easy}`, `elm,${medium}`, `yew,${hard}`);
  expect(Object.fromEntries(list.levels)).toEqual({ ash: 'easy', elm: 'medium', yew: 'hard' });
});

test('the owner is told of each level that is not understood', () => {
  const { warnings } = compiled('trees', { 'trees.csv': 'Word,Level\nash,easy\nelm,B2\nfir,\noak,B2\nyew,not easy' });
  expect(warnings).toEqual([expect.stringContaining('not understood, and are ignored: "B2", "not easy".')]);
});

test.each([
  [['Easy,Hard', 'ash,yew', ',box']],
  [['Trees', 'Week,Hard words,Easy words', '1,yew,ash', '2,box']],
  [['fácil,medio,difícil', 'ash,,yew', ',,box']],
])('columns that are headed by levels hold entries of those levels: %j', (rows) => {
  const list = table(...rows);
  expect(Object.fromEntries(list.levels)).toEqual({ ash: 'easy', yew: 'hard', box: 'hard' });
  expect([...list.byLength.get(3).values()].filter(Boolean)).toEqual([]);
});

test('an entry and its translation are no columns of levels', () => {
  expect(table('easy,fácil', 'hard,difícil').byLength.get(4).get('easy')).toBe('fácil');
});

test.each([
  [{ '2999-03-02': 'yew', '2999-03-01': 'ash' }],
  [{ title: 'Trees', days: { '2999-03-01': { word: 'ash' }, '2999-03-02': { word: 'yew' } } }],
])('a JSON object from dates to words is a dated list: %j', (json) => {
  expect(compiled('trees', { 'trees.json': JSON.stringify(json) }).datedEntries).toEqual([
    { text: 'ash', date: '2999-03-01', mode: 'classic' },
    { text: 'yew', date: '2999-03-02', mode: 'classic' },
  ]);
});

test("the author's capitals are kept, unless there is nothing else", () => {
  const list = table('Word,Date', 'February', 'OAK', 'ash', 'New York,2027-03-01');
  expect([[...list.spellings], list.dated[0].spelling]).toEqual([[['february', 'February']], 'New York']);
});

test.each(['Mode', 'Modo', 'Режим'])('a %s column says whose daily a dated entry is', (mode) => {
  const rows = ['willow,2027-03-02,Criss Cross', 'ash,2027-03-02', 'yew,2027-03-01,classic', 'yew,,dorian'];
  const list = table(`Word,Date,${mode}`, ...rows);
  expect(list.dated).toEqual([
    { text: 'yew', date: '2027-03-01', mode: 'classic' },
    { text: 'ash', date: '2027-03-02', mode: 'classic' },
    { text: 'willow', date: '2027-03-02', mode: 'criss-cross' },
  ]);
  expect([...list.byLength]).toEqual([[3, new Map([['yew', undefined]])]]);
  expect(() => table(`Word,Date,${mode}`, 'ash,2027-03-02,wicked')).toThrow(
    /"wicked" of "ash".*classic or criss-cross/,
  );
});

describe('a file of dated rows alone', () => {
  const DATED = 'Word,Date\naño,2999-03-01';

  test('offers only dailies', () => {
    expect(compiled('mine', { 'mine.es.csv': DATED })).toMatchObject({
      buckets: [],
      datedEntries: [{ text: 'año' }],
      report: [expect.stringContaining('offers only dailies')],
      warnings: [],
    });
  });

  test('sets the dailies of the built-in list that it is named for, and leaves its words', () => {
    const { buckets, topic, language } = compiled('es-food', {});
    const datedEntries = [{ text: 'año', date: '2999-03-01', mode: 'classic' }];
    expect(compiled('es-food', { 'es-food.csv': DATED })).toMatchObject({ buckets, topic, language, datedEntries });
    expect(() => compiled('es-food', { 'es-food.fr.csv': DATED })).toThrow('dailies of a list in es');
  });
});

describe('a file with dates and some rows without', () => {
  const withUndated = (count) => `Word,Date\nsal,2999-03-01\n\n${'pan,\n'.repeat(count)}`;

  test.each([1, 99])('is refused if %d such rows would replace a built-in list', (count) => {
    expect(() => compiled('es-food', { 'es-food.csv': withUndated(count) })).toThrow('es-food.csv: line 4 has no date');
  });

  test.each([
    ['es-food', 100],
    ['mine', 1],
  ])('is the list %s with %d such rows', (name, count) => {
    expect(compiled(name, { [`${name}.csv`]: withUndated(count) }).buckets).toMatchObject([{ words: 1 }]);
  });
});

test('the owner is warned of dates that have run out or soon will, and of an entry that its mode cannot play', () => {
  const list = table('Word,Date,Mode', 'ash,2027-03-20', 'elm,2027-03-01', 'yew,2027-05-01,criss-cross');
  const on = (date) => warningsOf({ name: 'trees' }, list, Date.parse(date)).join('\n');
  expect(on('2027-03-13')).toBe('trees: criss-cross cannot play "yew", so it is not the daily of 2027-05-01.');
  expect(on('2027-03-14')).toContain('the dates for classic run out on 2027-03-20');
  expect(on('2027-03-21')).toContain('the dates for classic ran out on 2027-03-20');
  expect(compiled('old', { 'old.csv': 'Word,Date\nash,2020-01-01' }).warnings).toEqual([
    expect.stringContaining('ran out on 2020-01-01'),
  ]);
});
