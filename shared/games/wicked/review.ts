import type { Bucket } from '../../words/bucket';
import type { ReviewedPlay } from '../fields';
import { candidatesOf } from '../hangman/candidates';
import { reviewHangman } from '../hangman/review';
import { chancesSpent, type HangmanState, missedIn } from '../hangman/state';
import { HANGMAN_RULES } from '../hangman/variant';
import { findPar } from './par';

/** A daily's review adds a best line. Any move that kept the best possible result in reach counts as best. */
export function reviewWicked(game: HangmanState, bucket: Bucket | undefined): ReviewedPlay {
  const moves = reviewHangman(game, bucket, true);
  if (!bucket || !game.opening?.parLine) return { moves };
  const start: HangmanState = {
    ...game,
    status: 'playing',
    pattern: game.opening.pattern,
    guesses: [],
    word: undefined,
  };
  const parLine = [...game.opening.parLine];
  const fewest = replay(start, game.guesses, bucket).map((state) => fewestMisses(state, bucket));
  return {
    parLine,
    parMisses: missedIn(replay(start, parLine, bucket)[parLine.length]),
    moves: moves.map((move, turn) => ({ ...move, isBest: move.isBest || fewest[turn + 1] <= fewest[turn] })),
  };
}

/** Returns the start, and the game after each guess. Wicked always answers the same guesses in the same way. */
function replay(start: HangmanState, guesses: readonly string[], bucket: Bucket): HangmanState[] {
  const states = [start];
  for (const [turn, guess] of guesses.entries()) {
    const played = HANGMAN_RULES.guess(states[turn], guess, bucket, () => 0);
    states.push(played.ok ? played.value : states[turn]);
  }
  return states;
}

/** Returns the fewest misses with which a game can end. If the search gives up, NaN fails every comparison. */
function fewestMisses(game: HangmanState, bucket: Bucket): number {
  const toCome = game.status === 'won' ? 0 : findPar(candidatesOf(game, bucket), bucket)?.misses;
  return chancesSpent(game) + (toCome ?? Number.NaN);
}
