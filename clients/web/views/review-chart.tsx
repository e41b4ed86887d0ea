import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameSession, Review, ReviewedMove } from '../../http';
import { counted } from '../wording';
import { Bar } from './bar';

export function ReviewChart({ session }: { session: GameSession }): VNode {
  const [review, setReview] = useState<Review>();
  const [failure, setFailure] = useState('');
  useEffect(() => {
    session.review().then(setReview, (error: Error) => setFailure(error.message));
  }, [session]);

  const atFirst = review?.moves[0]?.wordsBefore;
  const about = atFirst ? `Of ${counted(atFirst, 'word')}, those that still fitted after each move.` : 'Your moves.';
  return (
    <section class="card chart review" aria-label="Review">
      <h2>Review</h2>
      <p class="about">
        {review ? (review.moves.length > 0 ? about : 'No move was made.') : failure || 'Looking back…'}
      </p>
      <ol>
        {review?.moves.map((move, turn) => (
          <Row key={turn} move={move} atFirst={atFirst ?? 1} />
        ))}
      </ol>
    </section>
  );
}

function Row({ move, atFirst }: { move: ReviewedMove; atFirst: number }): VNode {
  const { guess, points, hit, hint, wordsAfter, bestGuess, dropped = [] } = move;
  const result = points === undefined ? (hint ? 'hint' : hit ? 'hit' : 'miss') : counted(points, 'point');
  return (
    <li>
      <span>
        <code>{guess}</code> {result}
      </span>
      {wordsAfter !== undefined && (
        <>
          {/* On a log scale, since a good guess divides the words and does not subtract from them. */}
          <Bar part={Math.log1p(wordsAfter) / Math.log1p(atFirst)} strong={guess === bestGuess} />
          <span class="figure">{wordsAfter.toLocaleString('en')}</span>
          <span class="note">
            {guess === bestGuess ? (
              'The best guess.'
            ) : (
              <>
                Best was <b>{bestGuess}</b>.
              </>
            )}
            {dropped.length > 0 && ` It dropped ${dropped.slice(0, 3).join(', ')}.`}
          </span>
        </>
      )}
    </li>
  );
}
