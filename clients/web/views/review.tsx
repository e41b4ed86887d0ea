import type { VNode } from 'preact';
import type { Review } from '../../http';
import { Sentence } from '../boards/sentence';
import type { QueryState } from '../store/state';
import { LOCALE, t } from '../text';
import { Bar, FailureNotice } from './parts';
import { type CountedMove, narrowingMoves, storyOf } from './story';

export function ReviewStory({ review, onRetry }: { review: QueryState<Review>; onRetry: () => void }): VNode {
  const { value, failure } = review;
  return (
    <section class="card chart story" aria-label={t('reviewTitle')}>
      <h2>{t('reviewTitle')}</h2>
      {!value && !failure && <p class="note">{t('reviewLoading')}</p>}
      {value &&
        storyOf(value).map((sentence) => (
          <p key={sentence}>
            <Sentence text={sentence} />
          </p>
        ))}
      {value && <Funnel moves={narrowingMoves(value)} />}
      <FailureNotice failure={failure} onRetry={onRetry} />
    </section>
  );
}

/** Charts how the words dwindled. The scale is logarithmic, since a good guess divides their number. */
function Funnel({ moves }: { moves: readonly CountedMove[] }): VNode | null {
  if (moves.length < 2) return null;
  return (
    <>
      <h3>{t('reviewChart')}</h3>
      <ol>
        {moves.map(({ guess, hit, points, wordsAfter }, turn) => (
          <li key={turn}>
            <code translate={false}>{guess}</code>
            <Bar part={Math.log1p(wordsAfter) / Math.log1p(moves[0].wordsBefore)} strong={Boolean(hit || points)} />
            <span class="figure">{wordsAfter.toLocaleString(LOCALE)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
