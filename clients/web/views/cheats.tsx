import type { VNode } from 'preact';
import type { HangmanAnswer } from '../../http';
import { dodgesOf } from '../state/dodges';
import type { Dodge } from '../state/storage';
import { counted, spoken } from '../wording';
import { Bar } from './bar';

const BARS = 5;

export function Cheats({ game, wordsLeft }: { game: HangmanAnswer; wordsLeft: number }): VNode {
  return (
    <details class="card">
      <summary>Show how it cheats</summary>
      <p class="tally">
        <b>{counted(wordsLeft, 'word')}</b> left
      </p>
      <p class="about">Each guess splits the words into groups, and it keeps the one that suits it.</p>
      {dodgesOf(game)
        .map((dodge) => <Groups key={dodge.turn} dodge={dodge} />)
        .reverse()}
    </details>
  );
}

function Groups({ dodge }: { dodge: Dodge }): VNode {
  const largestFirst = [...dodge.groups].reverse();
  const shown = largestFirst.filter((group, rank) => rank < BARS || group.pattern === dodge.pattern);
  const hidden = largestFirst.length - shown.length;
  return (
    <div class="chart">
      <h2>
        After <bdi>{dodge.guess}</bdi>: {counted(dodge.wordsLeft, 'word')} left
      </h2>
      <ul>
        {shown.map(({ pattern, count }) => (
          <li key={pattern}>
            <code role="img" aria-label={spoken(pattern)}>
              {pattern}
            </code>
            <Bar part={count / largestFirst[0].count} strong={pattern === dodge.pattern} />
            <span class="figure">
              {pattern === dodge.pattern && <b>kept </b>}
              {count.toLocaleString('en')}
            </span>
          </li>
        ))}
      </ul>
      {hidden > 0 && <p class="note">and {counted(hidden, 'more group')}</p>}
    </div>
  );
}
