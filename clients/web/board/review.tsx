import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSession } from '../../http';
import { useLoad } from '../platform';
import { t } from '../text';
import { BarChart, Button, FailureNotice, Paragraph, useFocus } from '../ui';
import { type CountedMove, countedMoves, storyOf } from './story';

/** A review is a call, so it is fetched only for a player who asks. */
export function Review({ session }: { session: GameSession }): VNode {
  const [isWanted, setIsWanted] = useState(false);
  return isWanted ? <Story session={session} /> : <Button label={t('reviewTitle')} onClick={() => setIsWanted(true)} />;
}

function Story({ session }: { session: GameSession }): VNode {
  // A finished game cannot change, so its review is never stale.
  const { status, value, failure } = useLoad(session.review, [], () => false);
  return (
    <section class="card chart story" aria-label={t('reviewTitle')}>
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {t('reviewTitle')}
      </h2>
      {status === 'loading' && <p class="note">{t('reviewLoading')}</p>}
      {value && storyOf(value).map((sentence) => <Paragraph key={sentence} text={sentence} />)}
      {value && <Funnel moves={countedMoves(value)} />}
      <FailureNotice failure={failure} />
    </section>
  );
}

/** Charts how the words dwindled. The scale is logarithmic, since a good guess divides their number. */
function Funnel({ moves }: { moves: readonly CountedMove[] }): VNode | null {
  if (moves.length < 2 || moves[0].wordsBefore === 1) return null;
  const bars = moves.map(({ guess, hit, points, wordsAfter }) => ({
    name: <code translate={false}>{guess}</code>,
    count: wordsAfter,
    isStrong: Boolean(hit || points),
  }));
  return (
    <>
      <h3>{t('reviewChart')}</h3>
      <BarChart bars={bars} lengthOf={(count) => Math.log1p(count) / Math.log1p(moves[0].wordsBefore)} />
    </>
  );
}
