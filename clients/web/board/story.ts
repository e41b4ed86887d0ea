// Picks the few moments of a review that are worth telling.
import type { Review, ReviewedMove } from '../../http';
import { t } from '../text';
import { isolated, listed } from '../ui';

const DROPPED_WORDS_TOLD = 3;

export type CountedMove = ReviewedMove & { readonly wordsBefore: number; readonly wordsAfter: number };

/** The moves that ruled some words out. A review has no counts if its list has gone, or if it is a challenge's. */
export function narrowingMoves({ moves }: Review): CountedMove[] {
  return moves.filter((move): move is CountedMove => (move.wordsAfter ?? 0) < (move.wordsBefore ?? 0));
}

/** Gives the story's sentences, in the order in which things happened. */
export function storyOf(review: Review): string[] {
  const { parLine } = review;
  const ending = parLine ? [t('storyParLine', { letters: listed(parLine.map(isolated), 'unit') })] : [];
  return [...momentsOf(review), ...ending];
}

function momentsOf(review: Review): string[] {
  const { moves } = review;
  const narrowing = narrowingMoves(review);
  if (narrowing.length === 0) return [moves.length > 0 ? t('storyMoves', { count: moves.length }) : t('storyNoMove')];

  const cutOf = ({ wordsBefore, wordsAfter }: CountedMove): number => wordsBefore / wordsAfter;
  const [best] = narrowing.filter(({ hint }) => !hint).sort((one, other) => cutOf(other) - cutOf(one));
  const drops = narrowing.filter(({ dropped }) => dropped?.length);
  const dodges = [drops[0], drops.findLast(({ hit }) => !hit)];
  const longShot = moves.find((move) => move.hit === false && !move.isBest && move !== best && move.wordsBefore !== 1);
  const last = narrowing[narrowing.length - 1];

  function sentencesOn(move: ReviewedMove): (string | false)[] {
    const guess = isolated(move.guess);
    const words = listed(move.dropped?.slice(0, DROPPED_WORDS_TOLD).map(isolated) ?? []);
    return [
      dodges.some((dodge) => dodge === move) && t('storyDropped', { guess, words }),
      move === best && t('storyBest', { guess, before: best.wordsBefore, after: best.wordsAfter }),
      move === longShot && t('storyLongShot', { guess, better: isolated(move.bestGuess ?? '') }),
      move === last && move !== best && last.wordsAfter === 1 && t('storyOneLeft', { guess }),
    ];
  }

  return [
    t('storyStart', { count: narrowing[0].wordsBefore }),
    ...moves.flatMap(sentencesOn),
    last.wordsAfter > 1 && t('storyStillHiding', { count: last.wordsAfter }),
  ].filter((sentence) => sentence !== false);
}
