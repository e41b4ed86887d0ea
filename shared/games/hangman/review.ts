import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { WordSet } from '../../words/word-set';
import type { ReviewedMove } from '../fields';
import { commonestKey, countWordsPerKey, guessedKeys } from './frequency';
import { Split } from './split';
import { type HangmanState, isLetterGuess, missedIn } from './state';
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
  const guessed = guessedKeys(given, bucket);
  const counts = bucket.memoized(countAllWordsPerKey).slice();
  return moves.map((move, turn) => {
    const { guess, hit } = move;
    const before = after;
    const keyNumber = bucket.keys.indexOf(guess);
    if (before.size < bucket.size) recountLikelyKeys(counts, before, keyNumber, guessed, bucket);
    const best = commonestKey(counts, guessed);
    const won = game.status === 'won' && turn === moves.length - 1;
    const isBest = won || counts[keyNumber] === counts[best];
    if (keyNumber > 0) guessed[keyNumber] = true;
    if (isLetterGuess(guess)) after = new Split(bucket, before, guess).wordsLike(word);
    else after = hit ? WordSet.of([word]) : notSpeltBy(guess, before, bucket);

    const figures = { wordsBefore: before.size, wordsAfter: after.size, bestGuess: bucket.keys[best], isBest };
    return Object.assign(move, figures, showsDropped && { dropped: someOf(before.without(after), bucket) });
  });
}

function countAllWordsPerKey(bucket: Bucket): Int32Array {
  return countWordsPerKey(bucket.words, bucket);
}

/**
 * Brings up to date the count of the key that was played, and of each unguessed key that may be the commonest. Counts
 * only fall as words are ruled out, so a key whose old count is below another's new one is skipped.
 */
function recountLikelyKeys(
  counts: Int32Array,
  words: WordSet,
  played: number,
  guessed: readonly boolean[],
  { wordsWithKey }: Bucket,
): void {
  if (played > 0) counts[played] = words.countWithin(wordsWithKey[played]);
  for (let key = 1, highest = counts[played] ?? 1; key < counts.length; key++) {
    if (key === played || guessed[key] || counts[key] < highest) continue;
    counts[key] = words.countWithin(wordsWithKey[key]);
    highest = Math.max(highest, counts[key]);
  }
}

/** Samples a few of the words, evenly spaced in alphabetical order. */
function someOf(words: WordSet, bucket: Bucket): string[] {
  const length = Math.min(DROPPED_WORDS_SHOWN, words.size);
  const stride = Math.floor(words.size / length);
  const some: string[] = [];
  for (let rank = stride >>> 1; some.length < length; rank += stride) some.push(bucket.text(words.at(rank)));
  return some;
}
