// This file defines what a player sees of a Hangman game, and the API's schema for that view.
import type { Bucket } from '../../words/bucket';
import { lengthOf } from '../../words/text';
import type { AnswerShape, CommonFields } from '../rules';
import { type Debug, debugOf } from './debug';
import { keysOf } from './guess';
import { chancesLeft, type HangmanState, missedIn } from './state';

export interface HangmanFields extends CommonFields {
  readonly pattern: string;
  readonly guesses: readonly string[];
  /** The missed guesses are the wrong ones among `guesses`. */
  readonly missed: readonly string[];
  /** Each hint is recorded as the letter that it played. */
  readonly hints: readonly string[];
  readonly maxMisses: number;
  readonly chancesLeft: number;
  /** A Wicked daily starts with these keys played for free. They are not in `guesses`. */
  readonly given?: readonly string[];
  /** A Wicked daily can be won with this many misses, and with no fewer if only letters are guessed. */
  readonly par?: number;
  readonly debug?: Debug;
}

export const HANGMAN_ANSWER: AnswerShape<HangmanFields> = {
  name: 'HangmanGame',
  fields: ({ v, count, described }) => ({
    pattern: described('"_" stands for a letter that is not shown yet.', v.string()),
    guesses: v.array(v.string()),
    missed: v.array(v.string()),
    hints: described('The guesses that hints played.', v.array(v.string())),
    maxMisses: count,
    chancesLeft: count,
    given: v.optional(described('A Wicked daily: the keys that were played for free.', v.array(v.string()))),
    par: v.optional(described('A Wicked daily: the fewest misses with which letters alone can win.', count)),
    debug: v.optional(
      v.strictObject({
        wordsLeft: count,
        groups: v.array(v.strictObject({ pattern: v.string(), count })),
        groupsLeftOut: v.optional(count),
      }),
    ),
  }),
};

export function viewHangman(game: HangmanState, bucket: Bucket | undefined, maxGroups: number): HangmanFields {
  return {
    length: lengthOf(game.pattern),
    alphabet: keysOf(game),
    pattern: game.pattern,
    guesses: game.guesses,
    missed: missedIn(game),
    hints: game.hints,
    maxMisses: game.maxMisses,
    chancesLeft: chancesLeft(game),
    ...(game.opening && { given: game.opening.given, par: game.opening.par }),
    ...(game.debug && bucket && { debug: debugOf(game, bucket, maxGroups) }),
  };
}
