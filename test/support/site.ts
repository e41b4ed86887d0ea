import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import en from '../../clients/web/text/en.json';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { buildSite } from '../../tools/build/site';
import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from './api';
import { folderWith } from './folders';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ';

/** English with each word half as long again, and with no plain letter left, so that untranslated text stands out. */
export function pseudoLanguage() {
  const stretch = (word) =>
    (word + word.slice(0, Math.round(word.length / 2)).toLowerCase()).replace(
      /./g,
      (letter) => ACCENTED[PLAIN.indexOf(letter)],
    );
  const reword = (text) => text.replace(/\{\{\w+\}\}|[a-z]+/gi, (word) => (word[0] === '{' ? word : stretch(word)));
  return Object.fromEntries(Object.entries(en).map(([key, text]) => [key, reword(text)]));
}

/** The bin of a copy of the package, whose page has these translations and no others. */
export async function packageWith(translations) {
  const root = folderWith();
  cpSync(DIST, join(root, 'dist'), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'));
  await buildSite(join(root, 'dist/lambdas/site'), translations);
  return join(root, 'dist/cli.js');
}

/** One backend for a whole test file, whose page has the pseudo-language as German, and as Arabic for right to left. */
export function pseudoLanguageBackend(lists = {}, options = []) {
  const backend = {};
  beforeAll(async () => {
    const bin = await packageWith({ de: pseudoLanguage(), ar: pseudoLanguage() });
    const server = await spawnServe(['--words', folderWith(lists), '--data', folderWith(), ...options], bin);
    Object.assign(backend, server, apiAt(server.url));
  });
  afterAll(() => backend.stop());
  return backend;
}

/** The word list in the first line of `device.js`. */
export const wordsIn = (script) => JSON.parse(script.match(/^const WORDS = (.*);\n/)[1]);
