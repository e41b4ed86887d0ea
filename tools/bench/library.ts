import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';
import type { Bucket, Game, HangmanGame, Mode, Move } from '../../shared';
import { crissCrossWords } from '../../shared/games/criss-cross/words';
import { playWithStrings } from './baselines/strings';
import { type Pair, race, repeated } from './measure';
import { Grid, versus } from './report';
import { type BenchList, LONG_GAME, randomGuesses, TEN_GUESSES, type Workbench } from './workbench';

// The built library, as users load it.
const engine: typeof import('../../shared') = require(join(DIST, 'engine.js'));

const ROUNDS = 31;
const SLICES = ['st', 'tra', 'ings', 'ain', 'aine', 'ned', 'rained', 'strained'];

function play(mode: Mode, bucket: Bucket, moves: Iterable<string | Move>): Game {
  const started = engine.startGame({ mode, maxMisses: 50 }, bucket, Math.random);
  assert(started.ok);
  let game: Game = started.value;
  for (const move of moves) {
    const played = engine.playMove(
      game,
      typeof move === 'string' ? { kind: 'guess', guess: move } : move,
      bucket,
      Math.random,
    );
    if (played.ok) game = played.value;
  }
  return game;
}

function raceWicked(
  { list }: BenchList,
  length: number,
  guessesOf: (round: number) => Iterable<string>,
): Promise<Pair> {
  const bucket = engine.bucketOf(list, length) as Bucket;
  const words = [...(list.byLength.get(length)?.keys() ?? [])];
  const guesses = Array.from({ length: ROUNDS }, (_, round) => guessesOf(round));
  for (const each of guesses) {
    assert.equal((play('wicked', bucket, each) as HangmanGame).pattern, playWithStrings(words, each).pattern);
  }
  return race(
    ROUNDS,
    repeated((round) => play('wicked', bucket, guesses[round])),
    repeated((round) => playWithStrings(words, guesses[round])),
  );
}

export async function benchLibrary({ lists }: Workbench): Promise<void> {
  const grid = new Grid();
  for (const each of lists) {
    const { name, list, length, words } = each;
    for (let other = 4; other <= 12; other++) {
      grid.set(`Ten Wicked guesses, ${other} letters`, name, versus(await raceWicked(each, other, () => TEN_GUESSES)));
    }
    grid.set('Ten random Wicked guesses', name, versus(await raceWicked(each, length, randomGuesses)));

    const bucket = engine.bucketOf(list, length) as Bucket;
    const finished = play('wicked', bucket, LONG_GAME);
    const eight = engine.bucketOf(list, 8) as Bucket;
    const playable = crissCrossWords(eight).map((word) => eight.text(word));
    const wickedWithStrings = (letters: string) => (): unknown => playWithStrings(words, letters);
    const features: Record<string, [() => unknown, () => unknown]> = {
      'Review of a long game': [() => engine.reviewGame(finished, bucket), wickedWithStrings(LONG_GAME)],
      'A first hint': [() => play('wicked', bucket, [{ kind: 'hint' }]), wickedWithStrings('e')],
      'A first whole word': [() => play('wicked', bucket, [words[0]]), () => words.filter((word) => word !== words[0])],
      'Ten Nemesis guesses': [() => play('nemesis', bucket, TEN_GUESSES), wickedWithStrings(TEN_GUESSES)],
      'Ten classic guesses': [
        () => play('classic', bucket, TEN_GUESSES),
        () => playWithStrings([words[0]], TEN_GUESSES),
      ],
      'A Criss-Cross game': [
        () => engine.viewGame(play('criss-cross', eight, SLICES)),
        () => SLICES.map((guess) => engine.computeValueForGuess(playable[0], 0, guess.length - 1, guess)),
      ],
    };
    for (const [feature, [ours, baseline]] of Object.entries(features)) {
      grid.set(feature, name, versus(await race(ROUNDS, repeated(ours), repeated(baseline))));
    }
  }
  grid.print('Library: ms, against strings in a Map');
}
