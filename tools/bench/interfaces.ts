// These benchmarks time what a user waits for in each client, on a small and a large CSV of words with clues.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { type Client, createClient } from '../../clients/http';
import { createLocalClient } from '../../clients/local';
import { memoryStorage } from '../../clients/local/store';
import { listFileAt, readList } from '../../files/list-file';
import { dateAt } from '../../shared/games/daily';
import { readPaste } from '../../shared/lists/read-paste';
import { LEVELS } from '../../shared/words/level';
import { findChromium, launchChromium } from '../harness/chromium';
import { madeUpWords } from '../harness/made-up-words';
import { BIN, spawnServe } from '../harness/serve-process';
import { benchFirstVisit } from './first-visit';
import { mapSeries, median, timed, timeInterleaved } from './measure';
import { atMost, type Row, versus } from './rows';
import { bundleBaseline, LONG_GAME, type Workbench } from './workbench';

const ROWS = { small: 2000, large: 200_000 };
const INPUT = [...LONG_GAME, ''].join('\n');

export async function* benchInterfaces(workbench: Workbench): AsyncGenerator<Row> {
  const node = (...args: string[]): unknown =>
    execFileSync(process.execPath, args, { input: INPUT, maxBuffer: Infinity });
  const bare = bundleBaseline(workbench, 'bare-hangman');
  const games = await mapSeries(workbench.lists, ({ path, name, builtIn }) =>
    timeInterleaved(
      11,
      () => timed(() => node(BIN, 'hangman', builtIn ? name : path, '8', '26')),
      () => timed(() => node(bare, path, '8')),
    ),
  );
  yield versus('A Wicked game in the terminal, against a bare script', games, 0.8);

  const words = join(workbench.folder, 'csv');
  mkdirSync(words);
  const pathOf = (list: string): string => join(words, `${list}.csv`);
  for (const [list, rows] of Object.entries(ROWS)) {
    const entries = madeUpWords(rows);
    const lines = entries.map((word, row) => `${word},"Clue ${row}, with a comma"`);
    writeFileSync(pathOf(list), ['Word,Clue', ...lines].join('\r\n'));
    const levelled = lines.map((line, row) => `${line},${LEVELS[row % LEVELS.length]}`);
    writeFileSync(join(workbench.folder, `${list}.csv`), ['Word,Clue,Level', ...levelled].join('\r\n'));
    const groups = { first: entries.slice(0, rows / 2), second: entries.slice(rows / 2) };
    writeFileSync(join(workbench.folder, `${list}.json`), JSON.stringify(groups));
  }

  async function onEachList(work: string, rounds: number, act: (list: string) => unknown): Promise<Row> {
    const times = (list: string): Promise<number[]> =>
      mapSeries(Array(rounds).fill(list), () => timed(() => act(list)));
    return atMost(`${work}; small, large list`, (await mapSeries(Object.keys(ROWS), times)).map(median), 'ms');
  }

  const classic = ['8', '26', '--mode', 'classic', '--level', 'hard'];
  yield await onEachList('Terminal: a game with a level', 3, (list) => node(BIN, 'hangman', pathOf(list), ...classic));
  for (const [format, name] of [
    ['csv', 'a Level column'],
    ['json', 'grouped JSON'],
  ]) {
    yield await onEachList(`The same with ${name}`, 3, (list) =>
      node(BIN, 'hangman', join(workbench.folder, `${list}.${format}`), ...classic),
    );
  }
  yield await onEachList('Terminal: a Wicked daily', 3, (list) => node(BIN, 'daily', pathOf(list)));

  const local: Record<string, Client> = {};
  yield await onEachList('Local client: from the file to a first game', 3, (list) => {
    local[list] = createLocalClient({ lists: { [list]: readList(listFileAt(pathOf(list))) } });
    return local[list].start({ list, level: 'hard' });
  });
  yield await onEachList('Local client: a Wicked daily, played by its `candidates`', 21, (list) =>
    playByCandidates(local[list], list),
  );
  const pasteOf = (list: string): string => readFileSync(pathOf(list), 'utf8');
  yield await onEachList('The reader of a pasted list', 3, (list) => readPaste(pasteOf(list)));

  const browser = findChromium() ? await launchChromium() : undefined;
  const server = await spawnServe(['--words', words, '--data', join(workbench.folder, 'data')]);
  try {
    yield await onEachList('HTTP: five calls', 51, (list) => playAsNewPlayer(createClient(server.url), list));
    const saving = createClient(server.url, { storage: memoryStorage() });
    yield await onEachList('The same with a `storage`', 51, (list) => playAsNewPlayer(saving, list));
    let daysAgo = 0;
    yield await onEachList('HTTP: the first start of a Wicked daily', 7, (list) =>
      createClient(server.url).start({
        mode: 'wicked',
        list,
        daily: dateAt(Date.now() - (daysAgo++ % 7) * 86_400_000),
      }),
    );
    yield await onEachList('HTTP: a Wicked daily, played by its `candidates`', 11, (list) =>
      playByCandidates(saving, list),
    );
    if (!browser) return;
    yield await onEachList('Page: a first visit, to a game with a level', 15, async (list) => {
      const page = await browser.newPage();
      await page.goto(`${server.url}/#start=${randomUUID()}&list=${list}&level=hard`, { waitUntil: 'commit' });
      await page.waitForFunction(() => document.querySelector('.keys'));
      await page.close();
    });
    yield await timePastes(browser, server.url, pasteOf('small').split('\r\n'));
    yield* benchFirstVisit(browser, server.url);
  } finally {
    await Promise.all([server.stop(), browser?.close()]);
  }
}

export async function playAsNewPlayer(client: Client, list: string): Promise<void> {
  const { player } = await client.createPlayer();
  const game = await client.start({ list, level: 'hard', player });
  await game.guess('e');
  assert((await game.resign()).meaning && (await client.getPlayer(player)).modes.classic);
}

async function playByCandidates(client: Client, list: string): Promise<void> {
  const game = await client.start({ mode: 'wicked', list, daily: dateAt(Date.now()) });
  while (game.state.status === 'playing') {
    const { candidates = [], guesses, given = [] } = game.state;
    await game.guess([...candidates.join('')].find((key) => ![...guesses, ...given].includes(key)) as string);
  }
}

async function timePastes(browser: Browser, url: string, lines: readonly string[]): Promise<Row> {
  const times = await mapSeries([30, 2000], async (rows) => {
    const page = await browser.newPage();
    await page.goto(`${url}/#rooms`);
    const paste = (field: HTMLTextAreaElement, text: string): void => field.setRangeText(text);
    await page.locator('textarea').evaluate(paste, lines.slice(0, rows + 1).join('\n'));
    return timed(async () => {
      await page.getByText('Check the words').dispatchEvent('click');
      await page.waitForFunction(() => document.querySelector('.quiz-words'));
    }).finally(() => page.close());
  });
  return atMost('Page: from a paste of 30 and of 2,000 rows to its words', times, 'ms');
}
