import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];

afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the repo that holds these files until the test file ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wickedwords-test-'));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export function fileWith(content, name = 'list.txt') {
  return join(folderWith({ [name]: content }), name);
}
