import type { Bucket } from '../../words/bucket';
import { lengthOf } from '../../words/text';
import type { CommonFields, CommonState } from '../rules';
import { candidatesOf } from './candidates';
import { debugOf } from './debug';
import type { HangmanFields } from './fields';
import { keysOf } from './guess';
import { chancesLeft, type HangmanState, isWickedDaily, missedIn } from './state';

/** No more words than this can be read on a phone, above its keys. */
export const MAX_CANDIDATES_SHOWN = 30;

type HangmanView = HangmanFields & CommonFields;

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
