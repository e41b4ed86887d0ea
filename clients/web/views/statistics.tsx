// A player's figures: games won in each mode, the wins by misses, and the streaks.
import type { VNode } from 'preact';
import { MODE_NAMES, MODES } from '../modes';
import { oldStreakOn } from '../store/daily';
import { read } from '../store/loader';
import { languageOf, streakOf } from '../store/progress';
import { statisticsQuery } from '../store/queries';
import { LOCALE, t } from '../text';
import { listName } from '../wording';
import { Bar, FailureNotice } from './parts';
import type { Props } from './props';
import { outcomeName } from './result';

export function Statistics({ state, events }: Props): VNode {
  const statistics = read(state, statisticsQuery(state));
  const { modes = {}, streaks = [] } = statistics?.value ?? {};
  const played = MODE_NAMES.flatMap((mode) => (modes[mode]?.played ? { mode, ...modes[mode] } : []));
  const oldStreak = oldStreakOn(state.today, state.saved.oldStreak);
  const isKnown = !statistics || statistics.value;
  return (
    <section class="card">
      <h3>{t('statistics')}</h3>
      {isKnown && played.length === 0 && <p class="note">{t('statisticsNone')}</p>}
      <dl class="figures">
        {played.map(({ mode, played, won }) => (
          <Figure
            key={mode}
            name={MODES[mode].name}
            figure={(won / played).toLocaleString(LOCALE, { style: 'percent' })}
            notes={[t('statisticsWon', { won, count: played })]}
          />
        ))}
        {streaks.map(({ mode, list, best }) => (
          <Figure
            key={mode + list}
            name={t('statisticsStreak')}
            figure={t('statisticsDays', { count: streakOf(state, mode, list) })}
            notes={[MODES[mode].name, listName(list, languageOf(state, list)), t('statisticsBest', { best })]}
          />
        ))}
        {oldStreak > 0 && streaks.length === 0 && (
          <Figure name={t('statisticsStreak')} figure={t('statisticsDays', { count: oldStreak })} notes={[]} />
        )}
      </dl>
      {played.map(({ mode, misses = {} }) => (
        <WinsByMisses key={mode} title={t('statisticsByMisses', { mode: MODES[mode].name })} wins={misses} />
      ))}
      <FailureNotice failure={statistics?.failure} onRetry={events.retry} />
    </section>
  );
}

function Figure({ name, figure, notes }: { name: string; figure: string; notes: readonly string[] }): VNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="tally">
        <b>{figure}</b>
      </dd>
      <dd class="note">{notes.join(' · ')}</dd>
    </div>
  );
}

function WinsByMisses({ title, wins }: { title: string; wins: Readonly<Record<string, number>> }): VNode | null {
  const tallest = Math.max(0, ...Object.values(wins));
  if (tallest === 0) return null;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <ul>
        {Object.entries(wins).map(([misses, count]) => (
          <li key={misses}>
            <span>{outcomeName({ misses: Number(misses) })}</span>
            <Bar part={count / tallest} strong={count === tallest} />
            <span class="figure">{count.toLocaleString(LOCALE)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
