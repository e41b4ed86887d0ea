// A player's figures: games won in each mode, the wins by misses, and the streaks.
import type { VNode } from 'preact';
import { MODE_NAMES, MODES } from '../modes';
import type { PlayerLoad } from '../players/identity';
import { currentProfile } from '../players/tab';
import { LOCALE, t } from '../text';
import { BarChart, Card, dateName, LoadNotice, listName, outcomeName } from '../ui';

export function Statistics({ player }: { player: PlayerLoad }): VNode {
  const { modes = {}, streaks = [] } = player.value ?? {};
  const played = MODE_NAMES.flatMap((mode) => (modes[mode]?.played ? { mode, ...modes[mode] } : []));
  const oldStreak = currentProfile().get('streak');
  return (
    <Card title={t('statistics')}>
      {player.value && played.length === 0 && <p class="note">{t('statisticsNone')}</p>}
      <dl class="figures">
        {played.map(({ mode, played, won }) => (
          <Figure
            key={mode}
            name={MODES[mode].name}
            figure={(won / played).toLocaleString(LOCALE, { style: 'percent' })}
            notes={[t('statisticsWon', { won, count: played })]}
          />
        ))}
        {streaks.map(({ mode, list, current, best }) => (
          <Figure
            key={mode + list}
            name={t('statisticsStreak')}
            figure={t('statisticsDays', { count: current })}
            notes={[MODES[mode].name, listName(list), t('statisticsBest', { best })]}
          />
        ))}
        {oldStreak && (
          <Figure
            name={t('statisticsStreak')}
            figure={t('statisticsDays', { count: oldStreak.days })}
            notes={[dateName(oldStreak.lastWon)]}
          />
        )}
      </dl>
      {played.map(({ mode, misses = {} }) => (
        <WinsByMisses key={mode} title={t('statisticsByMisses', { mode: MODES[mode].name })} wins={misses} />
      ))}
      <LoadNotice load={player} />
    </Card>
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
  const bars = Object.entries(wins).map(([misses, count]) => ({
    name: outcomeName({ misses: Number(misses) }),
    count,
    isStrong: count === tallest,
  }));
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <BarChart bars={bars} />
    </figure>
  );
}
