import type { Bucket } from '../../words/bucket';
import type { ReviewedMove } from '../fields';
import type { StateWithWord } from '../rules';
import { computeValueForGuess, stepsOf } from './steps';
import { crissCrossWords } from './words';

export function reviewCrissCross(game: StateWithWord, bucket: Bucket | undefined): ReviewedMove[] {
  const words = bucket?.find(game.word) === undefined ? undefined : bucket.memoized(crissCrossWords).toArray();
  let after = bucket && words?.map((word) => bucket.text(word));
  return stepsOf(game).flatMap(({ start, end, guess, points }): ReviewedMove[] => {
    if (guess === undefined) return [];
    const hit = guess === game.word;
    const move = points === undefined ? { guess, hit } : { guess, points };
    const before = after;
    if (!before) return [move];
    after = before.filter((word) =>
      points === undefined ? (word === guess) === hit : computeValueForGuess(word, start, end, guess) === points,
    );
    const counts = countSlices(before, start, end);
    const [bestGuess, maxCount] = [...counts].reduce((best, other) => (other[1] > best[1] ? other : best));
    const isBest = counts.get(guess) === maxCount;
    return [{ ...move, wordsBefore: before.length, wordsAfter: after.length, bestGuess, isBest }];
  });
}

function countSlices(words: readonly string[], start: number, end: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    const slice = word.slice(start, end + 1);
    counts.set(slice, (counts.get(slice) ?? 0) + 1);
  }
  return counts;
}
