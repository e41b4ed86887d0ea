import type { VNode } from 'preact';
import type { GuessGroups } from '../store/moves';
import { Bar } from '../views/parts';
import { counted, spoken } from '../wording';

export function Cheats({ splits, wordsLeft }: { splits: readonly GuessGroups[]; wordsLeft: number }): VNode {
  return (
    <details class="card">
      <summary>Show how it cheats</summary>
      <p class="tally">
        <b>{counted(wordsLeft, 'word')}</b> left
      </p>
      <p class="note">Each guess splits the words into groups, and it keeps the one that suits it.</p>
      {splits.map((split) => <Groups key={split.turn} split={split} />).reverse()}
    </details>
  );
}

function Groups({
  split: { guess, pattern: kept, wordsLeft, groups, groupsLeftOut = 0 },
}: {
  split: GuessGroups;
}): VNode {
  const largestFirst = [...groups].reverse();
  return (
    <div class="chart">
      <h3>
        After <bdi translate={false}>{guess}</bdi>: {counted(wordsLeft, 'word')} left
      </h3>
      <ul>
        {largestFirst.map(({ pattern, count }) => (
          <li key={pattern}>
            <code role="img" aria-label={spoken(pattern)} translate={false}>
              {pattern}
            </code>
            <Bar part={count / largestFirst[0].count} strong={pattern === kept} />
            <span class="figure">
              {pattern === kept && <b>kept </b>}
              {count.toLocaleString('en')}
            </span>
          </li>
        ))}
      </ul>
      {groupsLeftOut > 0 && <p class="note">and {counted(groupsLeftOut, 'more group')}</p>}
    </div>
  );
}
