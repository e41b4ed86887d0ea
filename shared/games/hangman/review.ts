import { NOT_A_LETTER } from '../../words/alphabet';
import { allBits, type Words, wordsIn } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';
import type { HangmanGame, ReviewedMove } from '../types';
import { isSpeltBy, withReveal } from './candidates';
import { commonestKey } from './frequency';
import { isLetterGuess } from './guess';

const DROPPED_WORDS_SHOWN = 5;

/** The final word agrees with every answer, so it can give them all again. */
export function reviewHangman(game: HangmanGame, bucket: Bucket | undefined): ReviewedMove[] {
  const moves = game.guesses.map((guess) => ({
    guess,
    hit: !game.missed.includes(guess),
    ...(game.hints.includes(guess) && { hint: true as const }),
  }));
  const word = bucket?.find(game.word as string);
  if (!bucket || word === undefined) return moves;

  const agreeing = (words: Words, key: string): Words =>
    withReveal(words, bucket, key, bucket.column(key).reveals[word]);
  let after = agreeing(wordsIn(allBits(bucket.size)), NOT_A_LETTER);
  return moves.map((move, turn) => {
    const before = after;
    if (isLetterGuess(move.guess)) after = agreeing(before, move.guess);
    else if (move.hit) after = Int32Array.of(word);
    else after = before.filter(isSpeltBy(move.guess, bucket, false));
    return {
      ...move,
      wordsBefore: before.length,
      wordsAfter: after.length,
      bestGuess: commonestKey(before, bucket, game.guesses.slice(0, turn)),
      ...(game.mode !== 'classic' && { dropped: someDropped(before, after).map((dropped) => bucket.text(dropped)) }),
    };
  });
}

/** A few of the words in `before` and not in `after`, spread through the alphabet. */
function someDropped(before: Words, after: Words): number[] {
  const stride = Math.max(1, Math.floor((before.length - after.length) / DROPPED_WORDS_SHOWN));
  const some: number[] = [];
  for (let index = 0, kept = 0; index < before.length && some.length < DROPPED_WORDS_SHOWN; index++) {
    if (kept < after.length && before[index] === after[kept]) kept++;
    else if ((index - kept) % stride === stride >>> 1) some.push(before[index]);
  }
  return some;
}
