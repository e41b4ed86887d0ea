import type { VNode } from 'preact';
import type { Review, ReviewedMove } from '../../http';
import type { QueryState } from '../store/state';
import { counted } from '../wording';
import { Bar, FailureNotice } from './parts';

function aboutReview(review: Review | undefined): string {
  if (!review) return 'Looking back…';
  if (review.moves.length === 0) return 'No move was made.';
  const { wordsBefore } = review.moves[0];
  if (!wordsBefore) return 'Your moves.';
  return `${counted(wordsBefore, 'word')} fitted at the start. Each bar shows how many a move left.`;
}

export function ReviewChart({ review, onRetry }: { review: QueryState<Review>; onRetry: () => void }): VNode {
  const { value, failure } = review;
  return (
    <section class="card chart" aria-label="Review">
      <h2>Review</h2>
      {!failure && <p class="note">{aboutReview(value)}</p>}
      <ol>
        {value?.moves.map((move, turn) => (
          <Row
            key={turn}
            move={move}
            atFirst={value.moves[0].wordsBefore ?? 1}
            hasWon={value.status === 'won' && turn === value.moves.length - 1}
          />
        ))}
      </ol>
      <FailureNotice failure={failure} onRetry={onRetry} />
    </section>
  );
}

function Row({ move, atFirst, hasWon }: { move: ReviewedMove; atFirst: number; hasWon: boolean }): VNode {
  const { guess, points, hit, hint, wordsAfter, bestGuess, isBest = false, dropped = [] } = move;
  const result = points === undefined ? (hint ? 'hint' : hit ? 'hit' : 'miss') : counted(points, 'point');
  const praise = hasWon ? 'The winning move.' : isBest && 'As good as any.';
  return (
    <li>
      <span>
        <code translate={false}>{guess}</code> {result}
      </span>
      {wordsAfter !== undefined && (
        <>
          {/* The scale is logarithmic, since a good guess divides the number of words. */}
          <Bar part={Math.log1p(wordsAfter) / Math.log1p(atFirst)} strong={!!praise} />
          <span class="figure">{wordsAfter.toLocaleString('en')}</span>
          <span class="note">
            {praise}
            {!praise && !hint && (
              <>
                The likeliest was <b translate={false}>{bestGuess}</b>.
              </>
            )}
            {dropped.length > 0 && (
              <>
                {' '}
                It dropped <bdi translate={false}>{dropped.slice(0, 3).join(', ')}</bdi>.
              </>
            )}
          </span>
        </>
      )}
    </li>
  );
}
