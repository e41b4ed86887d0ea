import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInLists, EVERYDAY_LANGUAGES } from '../../files/built-in-lists';
import { resolveListFile } from '../../files/list-file';
import { findLists } from '../../files/list-folder';
import { startWithSecret } from '../../shared/games/start';
import { everydayLines, everydayList } from '../../tools/build/everyday/lists';
import { folderWith } from '../support/folders';
import { gameOfSecret, isWonByKeys } from '../support/scripts';

/** Each language has Debian's dictionary, and a slip that a writer of the language might make. */
const SPELLING = {
  ar: ['ar', 'مدرصة'],
  de: ['de_DE', 'Fahrad'],
  es: ['es_ES', 'arbol'],
  fr: ['fr_FR', 'éléfant'],
  hi: ['hi_IN', 'कीताब'],
  id: ['id_ID', 'sekolha'],
  it: ['it_IT', 'aqua'],
  pl: ['pl_PL', 'żułw'],
  pt: ['pt_BR', 'cachoro'],
  ru: ['ru_RU', 'сабака'],
  tr: ['tr_TR', 'yanlız'],
};

function entriesOf(name) {
  const lines = readFileSync(resolveListFile(name).path, 'utf8').trimEnd().split('\n');
  return lines
    .map((line) => line.split('\t'))
    .map(([text, clue, level, spelling]) => ({ text, clue, level, spelling }));
}

const dictionaryOf = (language) => `/usr/share/hunspell/${SPELLING[language][0]}`;

/** Asks for the right words, not the wrong ones, so that a word that Hunspell skips or splits cannot pass. */
function unknownAmong(words, language) {
  const [aff, dic] = ['aff', 'dic'].map((extension) => readFileSync(`${dictionaryOf(language)}.${extension}`));
  // Hunspell splits a Hindi word at each vowel sign, unless it is told that they are parts of words.
  const marks = [...new Set(words.join('').match(/\p{M}/gu))].join('');
  const copy = folderWith({ 'copy.aff': language === 'hi' ? `${aff}\nWORDCHARS ${marks}\n` : aff, 'copy.dic': dic });
  const run = spawnSync('hunspell', ['-G', '-i', 'utf-8', '-d', join(copy, 'copy')], {
    input: `${words.join('\n')}\n`,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' },
  });
  if (run.status !== 0) throw new Error(`Hunspell failed: ${run.error ?? run.stderr}`);
  const known = new Set(run.stdout.split('\n'));
  return words.filter((word) => !known.has(word));
}

describe.each(EVERYDAY_LANGUAGES)('%s', (language) => {
  const entries = entriesOf(language);

  test('has 1,200 single words, each won by its keys', () => {
    expect(entries.length).toBeGreaterThanOrEqual(1200);
    const plays = ({ text }) => /^[\p{L}\p{M}]+$/u.test(text) && isWonByKeys(gameOfSecret(text, language).value);
    expect(entries.filter((entry) => !plays(entry))).toEqual([]);
  });

  test.each(['easy', 'medium'])('is half %s', (level) => {
    expect(entries.filter((entry) => entry.level === level).length / entries.length).toBeCloseTo(0.5, 1);
  });

  test("is its language's first list", () => {
    expect(builtInLists().find((list) => list.language === language).name).toBe(language);
  });

  // CI installs the dictionaries, and sets HUNSPELL so that a missing one fails.
  const canCheck =
    process.env.HUNSPELL || (existsSync('/usr/bin/hunspell') && existsSync(`${dictionaryOf(language)}.dic`));
  if (!canCheck) console.warn(`The spelling of ${language} is not checked. Install the Hunspell packages in .ci/run.`);

  (canCheck ? test : test.skip)('has no word that Hunspell lacks but its exceptions, and a typo is caught', () => {
    const [, typo] = SPELLING[language];
    const words = entries.map(({ text, spelling }) => (spelling ?? text).normalize());
    const exceptions = everydayLines(language, 'exceptions').map((word) => word.normalize());
    expect(unknownAmong([...words, typo], language).sort()).toEqual([...exceptions, typo].sort());
  });
});

test.each(['de', 'es', 'fr', 'id', 'it', 'pl', 'pt', 'tr'])('%s has 60 words for Criss-Cross', (language) => {
  const isPlayable = ({ text }) => startWithSecret({ mode: 'criss-cross', secret: text, language }).ok;
  expect(entriesOf(language).filter(isPlayable).length).toBeGreaterThanOrEqual(60);
});

test.each([
  ['de', 'straße', 'Straße'],
  ['fr', 'cœur', undefined],
  ['tr', 'kâğıt', undefined],
])('%s plays %s, with the spelling %s', (language, word, spelling) => {
  expect(entriesOf(language).find(({ text }) => text === word)).toMatchObject({ spelling });
});

test.each([
  ['es', 'árbol\tun ARBOL alto', 'has a clue that holds the word'],
  ['de', 'Haus\tein Baumhaus', 'has a clue that holds the word'],
  ['tr', 'ılık\tILIK su', 'has a clue that holds the word'],
  ['ru', 'ёж\tЕжик', 'has a clue that holds the word'],
  ['ar', 'أسد\tالاَسَد', 'has a clue that holds the word'],
  ['ru', 'кoт\tмяукает', 'holds "o", which no key of the language ru reveals'],
  ['es', 'gato maúlla', 'needs a tab and a clue'],
  ['es', 'gato\tmaúlla\nGato\tronronea', 'is listed twice'],
])('in %s, the build stops at %j', (language, lines, cause) => {
  expect(() => everydayList(language, () => lines.split('\n'))).toThrow(`in ${language}/easy.txt ${cause}.`);
});

test('the languages setting serves only the everyday lists that it names', () => {
  const names = builtInLists('pt-BR,ja').flatMap(({ name, topic }) => (topic ? [] : name));
  expect(names).toEqual(['en', 'en-large', 'pt']);
});

test("an owner's es.txt is Spanish, and is the first list in place of the built-in one", () => {
  const words = folderWith({ 'es.txt': 'niño' });
  const spanish = findLists({ words }).files.filter(({ language }) => language === 'es');
  expect(spanish[0].path).toBe(join(words, 'es.txt'));
  expect(spanish.filter(({ name }) => name === 'es')).toHaveLength(1);
});
