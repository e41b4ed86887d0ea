import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileLists } from '../../files/compile-lists';
import { findLists } from '../../files/list-folder';
import { dailyWarnings } from '../../files/list-report';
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
    expect(compiled('es-food', { 'es-food.csv': `${DATED}\npan` }).buckets).toMatchObject([{ words: 1 }]);
    expect(() => compiled('es-food', { 'es-food.fr.csv': DATED })).toThrow('dailies of a list in es');
  });
});

test('the owner is warned of dates that have run out or soon will, and of an entry that its mode cannot play', () => {
  const list = table('Word,Date,Mode', 'ash,2027-03-20', 'elm,2027-03-01', 'yew,2027-05-01,criss-cross');
  const on = (date) => dailyWarnings({ name: 'trees' }, list, Date.parse(date)).join('\n');
  expect(on('2027-03-13')).toBe('trees: Criss-Cross cannot play "yew", so it is not the daily of 2027-05-01.');
  expect(on('2027-03-14')).toContain('the dates for classic run out on 2027-03-20');
  expect(on('2027-03-21')).toContain('the dates for classic ran out on 2027-03-20');
  expect(compiled('old', { 'old.csv': 'Word,Date\nash,2020-01-01' }).warnings).toEqual([
    expect.stringContaining('ran out on 2020-01-01'),
  ]);
});
