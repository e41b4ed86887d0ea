import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { WordSet } from '../../words/word-set';
import type { ReviewedMove } from '../rules';
import { commonestKey, countWordsPerKey, guessedKeys } from './frequency';
import { isLetterGuess } from './guess';
import { Split } from './split';
import { type HangmanState, missedIn } from './state';
import { notSpeltBy } from './whole-word';

const DROPPED_WORDS_SHOWN = 5;

/** The final word agrees with every answer, so it can give them all again. */
export function reviewHangman(game: HangmanState, bucket: Bucket | undefined, showsDropped: boolean): ReviewedMove[] {
  const { guesses, hints } = game;
  const missed = missedIn(game);
  const moves = guesses.map((guess) => ({
    guess,
    hit: !missed.includes(guess),
    ...(hints.includes(guess) && { hint: true as const }),
  }));
  const word = game.word === undefined ? undefined : bucket?.find(game.word);
  if (!bucket || word === undefined) return moves;

  let after = new Split(bucket, bucket.words, NOT_A_LETTER).wordsLike(word);
  let counts = countWordsPerKey(after, bucket);
  return moves.map((move, turn) => {
    const { guess, hit } = move;
    const before = after;
    if (isLetterGuess(guess)) after = new Split(bucket, before, guess).wordsLike(word);
    else after = hit ? WordSet.of([word]) : notSpeltBy(guess, before, bucket);
    const dropped = before.without(after);

    const best = commonestKey(counts, guessedKeys(guesses.slice(0, turn), bucket));
    const won = game.status === 'won' && turn === moves.length - 1;
    const isBest = won || counts[bucket.keys.indexOf(guess)] === counts[best];
    // Counting whichever part is smaller keeps a whole review to about one reading of the bucket.
    if (after.size <= dropped.size) counts = countWordsPerKey(after, bucket);
    else if (dropped.size > 0) counts = countWordsPerKey(dropped, bucket).map((count, key) => counts[key] - count);

    const figures = { wordsBefore: before.size, wordsAfter: after.size, bestGuess: bucket.keys[best], isBest };
    return Object.assign(move, figures, showsDropped && { dropped: someOf(dropped, bucket) });
  });
}

/** A few of the words, spread through the alphabet. */
function someOf(words: WordSet, bucket: Bucket): string[] {
  const length = Math.min(DROPPED_WORDS_SHOWN, words.size);
  const stride = Math.floor(words.size / length);
  const some: string[] = [];
  for (let rank = stride >>> 1; some.length < length; rank += stride) some.push(bucket.text(words.at(rank)));
  return some;
}
