import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, PACKAGE_ROOT } from '../../files/package-paths';
import { spawnServe } from '../../tools/harness/serve-process';
import { smallLists, startBackend } from '../support/backend';
import { expectOneLine, run } from '../support/bin';
import { fileWith, folderWith } from '../support/folders';

const running = [];
afterEach(() => Promise.all(running.splice(0).map((backend) => backend.stop())));

async function start(options) {
  running.push(await startBackend(options));
  return running.at(-1);
}

test('it prints each list, the lines left out, its address and a line to try, and stops cleanly on Ctrl-C', async () => {
  const backend = await start({ words: folderWith({ 'pets.txt': 'cat\nя\n_' }) });
  expect(await backend.stop('SIGINT')).toBe(0);
  expect(backend.output().split('\n')).toEqual([
    'pets: 1 entry in en. First: "cat", with no clue',
    expect.stringMatching(/^pets: 2 lines left out\./),
    expect.stringMatching(/^Listening on http:\/\/127\.0\.0\.1:\d+$/),
    expect.stringContaining('curl '),
    '',
  ]);
});

test('--languages picks the languages served, and --blocked-words shortens the built-in ones', async () => {
  const listsWith = async (...options) => (await (await start({ options })).get('/lists')).body.lists;
  const [none, spanish] = [
    await listsWith('--languages', ''),
    await listsWith('--languages', 'es', '--blocked-words', fileWith('otter')),
  ];
  expect(none.map(({ name }) => name)).toEqual(['en', 'en-large']);
  expect(spanish.slice(2).map(({ name }) => name.slice(0, 3))).toEqual(['es', ...Array(6).fill('es-')]);
  expect(spanish[0].lengths[5]).toBe(none[0].lengths[5] - 1);
});

test('--site-privacy-url reaches the page, and must be a web address', async () => {
  const backend = await start(smallLists({}, ['--site-privacy-url', 'https://example.com/privacy']));
  expect(await (await fetch(backend.url)).text()).toContain('https://example.com/privacy');
  expectOneLine(await run(['serve', '--site-privacy-url', 'javascript:1']), 1, /--site-privacy-url must be/);
});

test('a game keeps its list when the list is changed, and when it is removed', async () => {
  const first = await start(smallLists({ 'pets.txt': 'cat\ncow\nhen' }));
  const { words } = first;
  const game = await first.play(await first.start({ mode: 'wicked', list: 'pets' }), 'c');
  await first.stop();

  writeFileSync(join(words, 'pets.txt'), 'dog');
  const second = await start(first);
  const later = await second.play(game, 'a');
  expect((await second.play(await second.start({ list: 'pets' }), 'd')).pattern).toBe('d__');
  await second.stop();

  rmSync(join(words, 'pets.txt'));
  const third = await start(first);
  expect(await third.play(later, 'ow')).toMatchObject({ status: 'won', word: 'cow' });
  expect((await third.get(`/games/${game.id}/review`)).body.moves[0].wordsBefore).toBe(3);
});

test('kill -9 in the middle of play loses no acknowledged move', async () => {
  const backend = await start(smallLists());
  const acknowledged = new Map();
  let moves = 0;
  async function playUntilKilled() {
    let game = await backend.start({ mode: 'wicked', length: 9, maxMisses: 26 });
    for (const letter of 'zqxjkvbwfyhmpgdclu') {
      game = await backend.play(game, letter);
      acknowledged.set(game.id, game);
      if (++moves === 60) await backend.stop('SIGKILL');
    }
  }
  await Promise.allSettled(Array.from({ length: 8 }, playUntilKilled));

  const restarted = await start(backend);
  expect(acknowledged.size).toBe(8);
  for (const game of acknowledged.values()) {
    expect((await restarted.read(game)).guesses.slice(0, game.turn)).toEqual(game.guesses);
  }
});

test('a used folder, a busy port and a bad list each get one clear line', async () => {
  const { data, url, get, words } = await start(smallLists());
  const serve = (...options) =>
    run(['serve', '--port', '0', '--data', folderWith(), '--words', words, '--languages', '', ...options]);
  expectOneLine(await serve('--data', data), 1, /another backend is using it/);
  expectOneLine(await serve('--port', new URL(url).port), 1, /address already in use\. Choose another --port/);
  expectOneLine(await serve('--data', fileWith('')), 1, /Cannot keep games in .*not a directory/);
  expectOneLine(await serve('--words', smallLists({ 'bad.txt': '123' }).words), 1, /bad\.txt has no usable entry/);
  expectOneLine(await serve('--languages', 'zz'), 1, /zz/);
  expectOneLine(await serve('--blocked-words', 'missing.txt'), 1, /missing\.txt/);
  expect((await get('/lists')).status).toBe(200);
});

test("a missing file of the package's own is named, and the data folder is not blamed", async () => {
  const copy = folderWith();
  cpSync(DIST, join(copy, 'dist'), {
    recursive: true,
    filter: (path) => !/(service-worker\.js|lists|types)$/.test(path),
  });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(copy, 'node_modules'));
  await expect(spawnServe(['--languages', ''], join(copy, 'dist/cli.js'), copy)).rejects.toThrow(
    /the package's own file .*service-worker\.js/,
  );
});
