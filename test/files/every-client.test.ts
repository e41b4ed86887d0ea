import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '../../clients/http';
import { smallBackendWith } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { folderWith } from '../support/folders';
import { fewWords, synth } from '../support/synth';

const CASES = [
  { file: 'whole.csv', text: 'Word,Clue\n1. liga,top\n% sign,per hundred', word: '1. liga', language: 'en', count: 2 },
  {
    file: 'groups.json',
    text: '{"Trees": ["ash"], "Birds": {"big": ["heron"]}}',
    word: 'heron',
    language: 'en',
    count: 2,
  },
  { file: 'line.pt.txt', text: 'ipê, cedro, jatobá', word: 'jatobá', language: 'pt', count: 3 },
  { file: 'lista.csv', text: 'Palabra;Pista\nñire;un árbol', word: 'ñire', language: 'es', count: 1 },
].map((each) => ({ ...each, name: each.file.split('.')[0] }));
const FILES = Object.fromEntries(CASES.map(({ file, text }) => [file, text]));
const UNCLEAR = { 'half.txt': 'ash - pale\nyew - dark\nelm\nfir' };
const backend = smallBackendWith(FILES);

test.each(CASES)('serve and the terminal read $file alike', async ({ file, name, word, language, count }) => {
  const game = await createClient(backend.url).start({ list: name, length: word.length });
  expect(await game.resign()).toMatchObject({ word, language });
  const { stdout } = await run(['words', join(backend.words, file)]);
  expect(stdout).toMatch(new RegExp(`^Language: ${language}\n.*\nEntries: ${count}\n[^]*${word}`));
});

test("a stack's assets hold the same lists", () => {
  const { outdir } = synth({ ...fewWords(), words: folderWith({ ...FILES, 'en.txt': 'ash', 'en-large.txt': 'ash' }) });
  const catalogue = readdirSync(outdir, { recursive: true }).find((path) => /catalogues.\w+$/.test(path));
  const { lists } = JSON.parse(readFileSync(join(outdir, catalogue), 'utf8'));
  const found = lists.map(({ name, language, buckets }) => [
    name,
    language,
    buckets.reduce((sum, { words }) => sum + words, 0),
  ]);
  expect(found).toEqual(expect.arrayContaining(CASES.map(({ name, language, count }) => [name, language, count])));
});

test('serve, the terminal and synthesis all refuse an unclear list with its cause', async () => {
  const words = folderWith(UNCLEAR);
  const cause = /half\.txt: 2 of its 4 lines have a dash/;
  expectOneLine(await run(['words', join(words, 'half.txt')]), 1, cause);
  expectOneLine(
    await run(['serve', '--words', words, '--data', folderWith(), '--port', '0', '--languages', '']),
    1,
    cause,
  );
  expect(() => synth({ words, languages: [] })).toThrow(cause);
});
