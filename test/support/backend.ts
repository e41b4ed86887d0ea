import { madeUpWords } from '../../tools/harness/made-up-words';
import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from './api';
import { folderWith } from './folders';

/** `options` are more of `serve`'s arguments. */
export async function startBackend({ words = folderWith(), data = folderWith(), options = [] } = {}) {
  const server = await spawnServe(['--words', words, '--data', data, ...options]);
  return { ...server, ...apiAt(server.url), words, data, options };
}

const SMALL_ENGLISH = { 'en.txt': [...madeUpWords(200, 8), ...madeUpWords(200, 9)].join('\n'), 'en-large.txt': 'ash' };
export const NO_LANGUAGES = ['--languages', ''];

/** Settings for a backend that has no built-in list. Compiling those is two thirds of a start. */
export const smallLists = (lists = {}, options = []) => ({
  words: folderWith({ ...SMALL_ENGLISH, ...lists }),
  options: [...NO_LANGUAGES, ...options],
});

/** One backend for a whole test file, with these lists and no built-in one. */
export const smallBackendWith = (lists = {}) => backendWith({ ...SMALL_ENGLISH, ...lists }, NO_LANGUAGES);

/** One backend for a whole test file, with these lists beside the built-in ones. */
export function backendWith(lists = {}, options = []) {
  const backend = {};
  beforeAll(async () => Object.assign(backend, await startBackend({ words: folderWith(lists), options })));
  afterAll(() => backend.stop());
  return backend;
}
