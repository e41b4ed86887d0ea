import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import { type Bucket, bucketOf, type WordList } from '../../shared';
import { dateAt } from '../../shared/games/daily';
import { findPar } from '../../shared/games/wicked/par';
import { WordSet } from '../../shared/words/word-set';
import { parWithStrings } from './baselines/strings';
import { mapSeries, timed, timeInterleaved } from './measure';
import { atMost, type Row, versus } from './rows';
import type { Workbench } from './workbench';

const { createLocalClient }: typeof import('../../clients/local') = require(join(DIST, 'local.js'));

const DAY = 86_400_000;
const DRAWS = 365;
const SEARCHES = 60;

interface Draw {
  readonly pattern: string;
  readonly words: readonly string[];
  readonly ms: number;
}

export async function* benchDailies({ lists }: Workbench): AsyncGenerator<Row> {
  const en: WordList = require(join(DIST, 'lists/en.js'));
  const draws = await drawWickedDailies(en);
  const slowest = (each: readonly Draw[]): number => Math.max(...each.map(({ ms }) => ms));
  yield atMost(`The slowest of ${DRAWS} draws of a Wicked daily on \`en\``, [slowest(draws)], 'ms', 100);
  const onLargeLists = await mapSeries(lists, ({ list }) => drawWickedDailies(list));
  yield atMost('The same on the large lists', onLargeLists.map(slowest), 'ms');

  const positions = draws.slice(0, SEARCHES).map(({ pattern, words }) => {
    const bucket = bucketOf(en, pattern.length) as Bucket;
    const numbers = words.map((word) => bucket.find(word) as number).sort((a, b) => a - b);
    return { bucket, pattern, words, candidates: WordSet.of(numbers) };
  });
  const ours = (): unknown[] =>
    positions.map(({ candidates, bucket }) => findPar(candidates, bucket, Infinity)?.misses);
  const baseline = (): unknown[] => positions.map(parWithStrings);
  assert.deepEqual(ours(), baseline());
  yield versus(
    `The par of ${SEARCHES} of those positions on \`en\``,
    [
      await timeInterleaved(
        5,
        () => timed(ours),
        () => timed(baseline),
      ),
    ],
    10,
  );
}

async function drawWickedDailies(list: WordList): Promise<Draw[]> {
  let now = Date.now();
  const client = createLocalClient({ lists: { en: list }, now: () => now });
  await client.lists();
  return mapSeries(Array(DRAWS).fill(0), async () => {
    now += DAY;
    const started = performance.now();
    const { pattern, candidates = [] } = (await client.start({ mode: 'wicked', daily: dateAt(now) })).state;
    return { pattern, words: candidates, ms: performance.now() - started };
  });
}
