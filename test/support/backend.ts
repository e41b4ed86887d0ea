import { spawnServe } from '../../tools/harness/serve-process';
import { apiAt } from './api';
import { folderWith } from './folders';

export async function startBackend({ words = folderWith(), data = folderWith() } = {}) {
  const server = await spawnServe(['--words', words, '--data', data]);
  return { ...server, ...apiAt(server.url), words, data };
}

/** One backend for a whole test file, with these lists. */
export function backendWith(lists = {}) {
  const backend = {};
  beforeAll(async () => Object.assign(backend, await startBackend({ words: folderWith(lists) })));
  afterAll(() => backend.stop());
  return backend;
}
