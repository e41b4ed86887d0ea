// A player sees these fields of a Hangman game, and the API's schema describes the same ones.
import type { Bucket } from '../../words/bucket';
import { lengthOf } from '../../words/text';
import type { AnswerShape, CommonFields, CommonState } from '../rules';
import { candidatesOf } from './candidates';
import { type Debug, debugOf } from './debug';
import { keysOf } from './guess';
import { chancesLeft, type HangmanState, isWickedDaily, missedIn } from './state';

/** No more words than this can be read on a phone, above its keys. */
export const MAX_CANDIDATES_SHOWN = 30;

export interface HangmanFields {
  readonly pattern: string;
  readonly guesses: readonly string[];
  /** The missed guesses are the wrong ones among `guesses`. */
  readonly missed: readonly string[];
  /** Each hint is recorded as the letter that it played. */
  readonly hints: readonly string[];
  readonly maxMisses: number;
  readonly chancesLeft: number;
  /** The given keys were played for free before the game began. They are not in `guesses`. */
  readonly given?: readonly string[];
  /** A Wicked daily can be won with this many misses, and with no fewer if only letters are guessed. */
  readonly par?: number;
  /** An unfinished Wicked daily shows the words that still fit, while there are at most 30. */
  readonly candidates?: readonly string[];
  readonly debug?: Debug;
}

type HangmanView = HangmanFields & CommonFields;

export const HANGMAN_ANSWER: AnswerShape<HangmanFields> = {
  name: 'HangmanGame',
  fields: ({ v, count, described }) => ({
    pattern: described('"_" stands for a letter that is not shown yet.', v.string()),
    guesses: v.array(v.string()),
    missed: v.array(v.string()),
    hints: described('The guesses that hints played.', v.array(v.string())),
    maxMisses: count,
    chancesLeft: count,
    given: v.optional(described('A Wicked daily, or easy Wicked: the keys played for free.', v.array(v.string()))),
    par: v.optional(described('A Wicked daily: the fewest misses with which letters alone can win.', count)),
    candidates: v.optional(described('An unfinished Wicked daily: the words that fit, up to 30.', v.array(v.string()))),
    debug: v.optional(
      v.strictObject({
        wordsLeft: count,
        groups: v.array(v.strictObject({ pattern: v.string(), count })),
        groupsLeftOut: v.optional(count),
      }),
    ),
  }),
};

export function viewHangman(game: HangmanState, bucket: Bucket | undefined, maxGroups: number): HangmanView {
  return {
    length: lengthOf(game.pattern),
    alphabet: keysOf(game),
    pattern: game.pattern,
    guesses: game.guesses,
    missed: missedIn(game),
    hints: game.hints,
    maxMisses: game.maxMisses,
    chancesLeft: chancesLeft(game),
    ...(game.opening && { given: game.opening.given }),
    ...(isWickedDaily(game) && { par: game.opening?.par }),
    ...(showsCandidates(game) && bucket && candidatesShown(game, bucket)),
    ...(game.debug && bucket && { debug: debugOf(game, bucket, maxGroups) }),
  };
}

export function showsCandidates(game: CommonState): boolean {
  return isWickedDaily(game) && game.status === 'playing';
}

function candidatesShown(game: HangmanState, bucket: Bucket): Pick<HangmanFields, 'candidates'> {
  const words = candidatesOf(game, bucket);
  return words.size > MAX_CANDIDATES_SHOWN ? {} : { candidates: words.toArray().map((word) => bucket.text(word)) };
}
