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

/** Replays a finished game against its final word, which is consistent with every answer that the player was given. */
export function reviewHangman(game: HangmanState, bucket: Bucket | undefined, showsDropped: boolean): ReviewedMove[] {
  const { guesses, hints, opening } = game;
  const missed = missedIn(game);
  const moves = guesses.map((guess) => ({
    guess,
    hit: !missed.includes(guess),
    ...(hints.includes(guess) && { hint: true as const }),
  }));
  const word = game.word === undefined ? undefined : bucket?.find(game.word);
  if (!bucket || word === undefined) return moves;

  const given = opening?.given ?? [];
  let after = bucket.words;
  for (const key of [NOT_A_LETTER, ...given]) after = new Split(bucket, after, key).wordsLike(word);
  let counts = countWordsPerKey(after, bucket);
  return moves.map((move, turn) => {
    const { guess, hit } = move;
    const before = after;
    if (isLetterGuess(guess)) after = new Split(bucket, before, guess).wordsLike(word);
    else after = hit ? WordSet.of([word]) : notSpeltBy(guess, before, bucket);
    const dropped = before.without(after);

    const best = commonestKey(counts, guessedKeys([...given, ...guesses.slice(0, turn)], bucket));
    const won = game.status === 'won' && turn === moves.length - 1;
    const isBest = won || counts[bucket.keys.indexOf(guess)] === counts[best];
    // Counting only the smaller of the kept and dropped sets limits a whole review to about one pass over the bucket.
    if (after.size <= dropped.size) counts = countWordsPerKey(after, bucket);
    else if (dropped.size > 0) counts = countWordsPerKey(dropped, bucket).map((count, key) => counts[key] - count);

    const figures = { wordsBefore: before.size, wordsAfter: after.size, bestGuess: bucket.keys[best], isBest };
    return Object.assign(move, figures, showsDropped && { dropped: someOf(dropped, bucket) });
  });
}

/** Samples a few of the words, evenly spaced in alphabetical order. */
function someOf(words: WordSet, bucket: Bucket): string[] {
  const length = Math.min(DROPPED_WORDS_SHOWN, words.size);
  const stride = Math.floor(words.size / length);
  const some: string[] = [];
  for (let rank = stride >>> 1; some.length < length; rank += stride) some.push(bucket.text(words.at(rank)));
  return some;
}
