// How everyone did at a daily or a challenge.
import type { VNode } from 'preact';
import type { DailyMode, GameAnswer, ResultsAnswer } from '../../http';
import { boardOf } from '../modes';
import { useLoad } from '../platform';
import { currentProfile } from '../players/tab';
import { t } from '../text';
import { type Bar, BarChart, FailureNotice, outcomeName, Paragraph } from '../ui';
import { standingOf, type Tally } from './standing';

const MOST_BARS = 10;

export function Everyone({ game }: { game: GameAnswer }): VNode {
  const { backend } = currentProfile();
  const { daily, challenge = '', mode, list } = game;
  const { value, failure } = useLoad(() =>
    daily ? backend.dailyResults(daily, { mode: mode as DailyMode, list }) : backend.challengeResults(challenge),
  );
  return (
    <section class="card chart" aria-label={t('everyoneLabel')}>
      <h2>{t('everyoneTitle')}</h2>
      {value && <Standing game={game} results={value} />}
      <FailureNotice failure={failure} />
    </section>
  );
}

/** Every score may be different, so neighbouring values share a bar when there are too many. */
function barsOf(tallies: readonly Tally[], measure: 'misses' | 'score', own: number | undefined): Bar[] {
  const perBar = Math.ceil(tallies.length / MOST_BARS);
  const bars: Bar[] = [];
  for (let first = 0; first < tallies.length; first += perBar) {
    const some = tallies.slice(first, first + perBar);
    const values = some.map(({ value }) => value);
    const range = { from: Math.min(...values), count: Math.max(...values) };
    bars.push({
      name:
        values.length > 1
          ? t(measure === 'score' ? 'outcomePointsRange' : 'outcomeMissesRange', range)
          : outcomeName({ [measure]: range.count }),
      count: some.reduce((sum, { count }) => sum + count, 0),
      isStrong: values.some((value) => value === own),
    });
  }
  return bars;
}

function Standing({ game, results }: { game: GameAnswer; results: ResultsAnswer }): VNode {
  const { measure, result } = boardOf(game);
  const own = game.status === 'lost' ? undefined : result(game);
  const { played, lost, tallies, beaten } = standingOf(results, own);
  const bars = [
    ...barsOf(tallies, measure, own),
    { name: t('everyoneLost'), count: lost, isStrong: own === undefined },
  ];
  const sentences = [
    played === 1 ? t('everyoneFirst') : t('everyoneFinished', { count: played }),
    'hints' in game && game.hints.length > 0 && t('everyoneHints'),
    results.full && t('everyoneFull'),
    beaten > 0 && t('everyoneBeaten', { percent: Math.max(1, Math.floor((100 * beaten) / (played - 1))) }),
  ];
  return (
    <>
      <Paragraph class="note" text={sentences.filter(Boolean).join(' ')} />
      <BarChart bars={bars.map((bar) => ({ ...bar, note: `${t('everyoneYou')} ·` }))} />
    </>
  );
}
