import assert from 'node:assert/strict';
import { type Bucket, bucketOf, type HangmanGame, playMove, type Random, startGame, viewGame } from '../../shared';
import { candidatesOf } from '../../shared/games/hangman/candidates';
import { commonestKey, countWordsPerKey, guessedKeys } from '../../shared/games/hangman/frequency';
import { Split } from '../../shared/games/hangman/split';
import { seededRandom } from '../harness/seeded-random';
import { figure, type Row } from './rows';
import type { Workbench } from './workbench';

const GAMES = 5;
const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11, 12];

type Player = (game: HangmanGame, bucket: Bucket) => string;

const commonestLetter: Player = (game, bucket) =>
  bucket.keys[commonestKey(countWordsPerKey(candidatesOf(game, bucket), bucket), guessedKeys(game.guesses, bucket))];

const mostInformation: Player = (game, bucket) => {
  const words = candidatesOf(game, bucket);
  const counts = countWordsPerKey(words, bucket);
  const entropyAfter = (key: string): number =>
    new Split(bucket, words, key).groups.reduce((sum, { count }) => sum + count * Math.log2(count), 0);
  return bucket.keys
    .filter((key, place) => place > 0 && counts[place] > 0 && !game.guesses.includes(key))
    .reduce((best, key) => (entropyAfter(key) < entropyAfter(best) ? key : best));
};

/**
 * Both simulated players know the word list. Nemesis plans only against the player who guesses the commonest letter.
 */
const PLAYERS = { 'the commonest letter': commonestLetter, 'for the most information': mostInformation };

function missesIn(mode: 'wicked' | 'nemesis', bucket: Bucket, player: Player, random: Random): number {
  let played = startGame({ mode, maxMisses: 26 }, bucket, random);
  while (played.ok && played.value.status === 'playing') {
    played = playMove(played.value, { kind: 'guess', guess: player(played.value, bucket) }, bucket, random);
  }
  assert(played.ok);
  return viewGame(played.value).missed.length;
}

export async function* benchNemesis({ lists }: Workbench): AsyncGenerator<Row> {
  const bucketsByList = lists.map(({ list }) => LENGTHS.flatMap((length) => bucketOf(list, length) ?? []));
  for (const [habit, player] of Object.entries(PLAYERS)) {
    const totals = bucketsByList.map((buckets) =>
      (['nemesis', 'wicked'] as const).map((mode) => {
        const random = seededRandom(1);
        const games = buckets.flatMap((bucket) => Array.from({ length: GAMES }, () => bucket));
        return games.reduce((sum, bucket) => sum + missesIn(mode, bucket, player, random), 0) / GAMES;
      }),
    );
    yield {
      work: `Misses over lengths 4 to 12, Nemesis and Wicked, for a player who guesses ${habit}`,
      result: totals.map((pair) => pair.map(figure).join(' and ')).join(', '),
      target: { text: 'more than Wicked', isMet: totals.every(([nemesis, wicked]) => nemesis > wicked) },
    };
  }
}
