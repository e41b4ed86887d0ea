// Picks the few moments of a review that are worth telling.
import type { Review, ReviewedMove } from '../../http';
import { t } from '../text';
import { isolated, listed } from '../ui';

const DROPPED_WORDS_TOLD = 3;

export type CountedMove = ReviewedMove & { readonly wordsBefore: number; readonly wordsAfter: number };

/** A review has no counts if its list has gone, or if it is a challenge's. */
export function countedMoves({ moves }: Review): CountedMove[] {
  return moves.filter((move): move is CountedMove => move.wordsAfter !== undefined);
}

/** Gives the story's sentences, in the order in which things happened. */
export function storyOf(review: Review): string[] {
  const { parLine, parMisses } = review;
  const line = parLine?.map((key) =>
    parMisses?.includes(key) ? t('storyMiss', { guess: isolated(key) }) : isolated(key),
  );
  return [...momentsOf(review), ...(line ? [t('storyBestLine', { letters: listed(line, 'unit') })] : [])];
}

function momentsOf(review: Review): string[] {
  const { moves } = review;
  const narrowing = countedMoves(review).filter(({ wordsBefore, wordsAfter }) => wordsAfter < wordsBefore);
  if (narrowing.length === 0) return [moves.length > 0 ? t('storyMoves', { count: moves.length }) : t('storyNoMove')];

  const cutOf = ({ wordsBefore, wordsAfter }: CountedMove): number => wordsBefore / wordsAfter;
  const isWrongWord = ({ hit, guess }: ReviewedMove): boolean => hit === false && [...guess].length > 1;
  const [best] = narrowing
    .filter((move) => !move.hint && !isWrongWord(move))
    .sort((one, other) => cutOf(other) - cutOf(one));
  const drops = narrowing.filter(({ dropped, hint }) => dropped?.length && !hint);
  const dodges = [drops[0], drops.findLast(({ hit }) => !hit)];
  const longShot = moves.find(
    (move) => move.hit === false && !move.isBest && move !== best && move.wordsBefore !== 1 && !isWrongWord(move),
  );
  const last = narrowing[narrowing.length - 1];

  function sentencesOn(move: ReviewedMove): (string | false)[] {
    const guess = isolated(move.guess);
    const named = move.dropped?.slice(0, DROPPED_WORDS_TOLD).map(isolated) ?? [];
    const count = (move.wordsBefore ?? 0) - (move.wordsAfter ?? 0);
    const words = listed(named);
    return [
      Boolean(move.hint) && t('storyHint', { guess }),
      isWrongWord(move) && t('storyWrongWord', { guess }),
      dodges.some((dodge) => dodge === move && !isWrongWord(move)) &&
        (count > named.length ? t('storyDroppedMany', { guess, words, count }) : t('storyDropped', { guess, words })),
      move === best && t('storyBest', { guess, before: best.wordsBefore, after: best.wordsAfter }),
      move === longShot && t('storyLongShot', { guess, better: isolated(move.bestGuess ?? '') }),
      move === last && move !== best && last.wordsAfter === 1 && t('storyOneLeft', { guess }),
      review.status === 'won' && move === moves.at(-1) && t('storyWon', { guess }),
    ];
  }

  return [
    t('storyStart', { count: narrowing[0].wordsBefore }),
    ...moves.flatMap(sentencesOn),
    last.wordsAfter > 1 && t('storyStillHiding', { count: last.wordsAfter }),
  ].filter((sentence) => sentence !== false);
}
