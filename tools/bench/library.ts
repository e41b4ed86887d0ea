import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import type { Bucket, HangmanGame, HangmanMode, Move } from '../../shared';
import { MAX_GROUPS_SHOWN, MAX_MISSES } from '../../shared/limits';
import { pick } from '../../shared/random';
import { alphabetOf } from '../../shared/words/alphabet';
import { seededRandom } from '../harness/seeded-random';
import { firstHintWithStrings, playWithStrings, reviewWithStrings } from './baselines/strings';
import { mapSeries, repeated, timed, timeInterleaved } from './measure';
import { atMost, type Row, versus } from './rows';
import { LONG_GAME, randomGuesses, TEN_GUESSES, type Workbench } from './workbench';

// The benchmark loads the built library, so that it times the code that users run.
const engine: typeof import('../../shared') = require(join(DIST, 'engine.js'));

const ROUNDS = 31;
const HINT: Move = { kind: 'hint' };

type Contest = readonly [ours: (round: number) => unknown, baseline: (round: number) => unknown];

/**
 * Plays a move and, in a `debug` game, also builds the view that shows the word groups. A refused move changes nothing.
 */
function after(game: HangmanGame, move: string | Move, bucket: Bucket): HangmanGame {
  const asMove: Move = typeof move === 'string' ? { kind: 'guess', guess: move } : move;
  const played = engine.playMove(game, asMove, bucket, Math.random);
  if (played.ok && game.debug) engine.viewGame(played.value, bucket, MAX_GROUPS_SHOWN);
  return played.ok ? played.value : game;
}

function play(mode: HangmanMode, bucket: Bucket, moves: Iterable<string | Move>, debug = false): HangmanGame {
  const started = engine.startGame({ mode, maxMisses: MAX_MISSES, debug }, bucket, Math.random);
  assert(started.ok);
  let game = started.value;
  for (const move of moves) game = after(game, move, bucket);
  return game;
}

function wicked(
  bucket: Bucket,
  words: readonly string[],
  guessesOf: (round: number) => Iterable<string>,
  debug = false,
): Contest {
  assert.equal(play('wicked', bucket, guessesOf(0)).pattern, playWithStrings(words, guessesOf(0)).pattern);
  return [
    (round) => play('wicked', bucket, guessesOf(round), debug),
    (round) => playWithStrings(words, guessesOf(round), debug),
  ];
}

const RANDOM_GUESSES = Array.from({ length: ROUNDS }, (_, round) => randomGuesses(round));

/**
 * Each row has a label, the target speedup over the string baseline, and a function that builds the
 * two sides to compare.
 */
const CONTESTS: [string, number | undefined, (bucket: Bucket, words: readonly string[]) => Contest][] = [
  ['Ten Wicked guesses', 19, (bucket, words) => wicked(bucket, words, () => TEN_GUESSES)],
  ['The same with `debug`', 10, (bucket, words) => wicked(bucket, words, () => TEN_GUESSES, true)],
  ['Ten random Wicked guesses', undefined, (bucket, words) => wicked(bucket, words, (round) => RANDOM_GUESSES[round])],
  [
    'Ten Nemesis guesses, against Wicked in strings',
    1,
    (bucket, words) => [() => play('nemesis', bucket, TEN_GUESSES), () => playWithStrings(words, TEN_GUESSES)],
  ],
  [
    'A first hint',
    15,
    (bucket, words) => {
      assert.equal(play('wicked', bucket, [HINT]).pattern, firstHintWithStrings(words).pattern);
      return [() => play('wicked', bucket, [HINT]), () => firstHintWithStrings(words)];
    },
  ],
  [
    'A first whole word',
    10,
    (bucket, words) => {
      const guess = words[words.length >> 1];
      return [() => play('wicked', bucket, [guess]), () => words.filter((word) => word !== guess)];
    },
  ],
  [
    'The review of a long game',
    10,
    (bucket, words) => {
      const game = play('wicked', bucket, LONG_GAME);
      return [
        () => engine.reviewGame(game, bucket),
        () => reviewWithStrings(words, game.pattern, game.guesses.join('')),
      ];
    },
  ],
];

/**
 * Returns the time of the slowest move of any kind, with `debug` on, in a list of random entries of one length.
 * An untimed first game builds the indexes.
 */
async function slowestMove([language, count, length]: [string, number, number]): Promise<number> {
  const [keys, random] = [[...alphabetOf(language).keys], seededRandom(count)];
  const entry = (): string => Array.from({ length }, () => pick(keys, random)).join('');
  const entries = new Map(Array.from({ length: count }, () => [entry(), undefined]));
  const bucket = engine.bucketOf({ language, byLength: new Map([[length, entries]]), leftOut: [] }, length) as Bucket;
  play('nemesis', bucket, keys.slice(0, 2));
  let slowest = 0;
  for (const mode of ['wicked', 'nemesis'] as const) {
    for (const moves of [keys.slice(0, MAX_MISSES), [entry(), HINT, { kind: 'resign' } as const]]) {
      let game = play(mode, bucket, [], true);
      for (const move of moves) {
        const ms = await timed(() => {
          game = after(game, move, bucket);
        });
        slowest = Math.max(slowest, ms);
      }
    }
  }
  return slowest;
}

export async function* benchLibrary({ lists }: Workbench): AsyncGenerator<Row> {
  const inputs = lists.map(({ list, length, words }) => ({ bucket: engine.bucketOf(list, length) as Bucket, words }));
  for (const [work, times, contest] of CONTESTS) {
    const pairs = await mapSeries(inputs, async ({ bucket, words }) => {
      const [ours, baseline] = contest(bucket, words);
      // The first run is a warm-up, in which both sides are JIT-compiled and the word indexes are built.
      await timeInterleaved(ROUNDS, repeated(ours), repeated(baseline));
      return timeInterleaved(ROUNDS, repeated(ours), repeated(baseline));
    });
    yield versus(work, pairs, times);
  }
  const atLevel = await mapSeries(lists, ({ list, length }) =>
    timed(() =>
      engine.startGame({ mode: 'classic', level: 'hard' }, engine.bucketOf(list, length) as Bucket, Math.random),
    ),
  );
  yield atMost('A first start with a `level`, on a list that is not compiled', atLevel, 'ms');
  const largest: [string, number, number][] = [
    ['en', 519_000, 100],
    ['am', 2_000_000, 8],
  ];
  const work = 'The slowest warm move on 519,000 entries of 100 letters, and on two million Amharic ones';
  yield atMost(work, await mapSeries(largest, slowestMove), 'ms', 500);
}
