import { accept } from '../../outcome';
import { alphabetOf } from '../../words/alphabet';
import { lengthOf } from '../../words/text';
import type { HangmanFields, HangmanGame, HangmanMode, Rules } from '../types';
import type { Opponent } from './groups';
import { readGuess } from './guess';
import { chooseLength } from './length';
import { chancesLeft, openGame, playHangman } from './play';
import { reviewHangman } from './review';

const DEFAULT_MISSES_WHEN_DODGING = 12;

function view(game: HangmanGame): HangmanFields {
  return {
    mode: game.mode,
    length: lengthOf(game.pattern),
    alphabet: alphabetOf(game.language).keys,
    pattern: game.pattern,
    guesses: game.guesses,
    missed: game.missed,
    hints: game.hints,
    maxMisses: game.maxMisses,
    chancesLeft: chancesLeft(game),
    ...(game.debug && { debug: game.debug }),
  };
}

/** What all three kinds of Hangman have in common. */
export const hangmanRules = { chooseLength, readGuess, view, review: reviewHangman };

/** The rules of a Hangman in which every word stays a candidate until the opponent gives it up. */
export function dodgingRules(mode: HangmanMode, opponent: Opponent): Rules<HangmanGame> {
  return {
    ...hangmanRules,
    options: ['length', 'maxMisses', 'debug'],
    drawsWord: false,
    start: (bucket, { maxMisses = DEFAULT_MISSES_WHEN_DODGING, debug }) =>
      accept(openGame(mode, bucket, maxMisses, debug)),
    play(game, move, bucket, random) {
      if (!bucket) throw new TypeError(`A move in ${mode} needs the bucket that the game started with.`);
      return playHangman(game, move, bucket, opponent, random);
    },
  };
}
