import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCachedTask } from '../../tools/build/cached-task';
import { folderWith } from '../support/folders';

function project() {
  const root = folderWith({ 'package-lock.json': '{}', 'other.ts': '' });
  mkdirSync(join(root, 'data'));
  writeFileSync(join(root, 'data/words.txt'), 'cat');
  const make = jest.fn(() => ({ 'out/list.txt': 'made' }));
  const run = () => runCachedTask({ name: 'task', sources: ['data'], make }, root);
  run();
  return { root, make, run };
}

test('a task is skipped while only other files change', () => {
  const { root, make, run } = project();
  writeFileSync(join(root, 'other.ts'), 'changed');
  run();
  expect(make).toHaveBeenCalledTimes(1);
});

test.each(['data/words.txt', 'data/new.txt', 'package-lock.json', 'out/list.txt'])(
  'a task runs again once %s is written',
  (path) => {
    const { root, make, run } = project();
    writeFileSync(join(root, path), 'changed');
    run();
    expect(make).toHaveBeenCalledTimes(2);
    expect(readFileSync(join(root, 'out/list.txt'), 'utf8')).toBe('made');
  },
);

test('a task whose output is gone runs again', () => {
  const { root, run } = project();
  rmSync(join(root, 'out'), { recursive: true });
  run();
  expect(existsSync(join(root, 'out/list.txt'))).toBe(true);
});

test('a file that a task no longer makes is deleted', () => {
  const { root, make, run } = project();
  make.mockReturnValue({ 'out/renamed.txt': 'made' });
  writeFileSync(join(root, 'data/words.txt'), 'changed');
  run();
  expect(existsSync(join(root, 'out/list.txt'))).toBe(false);
});
