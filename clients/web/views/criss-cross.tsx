import type { VNode } from 'preact';
import type { CrissCrossAnswer, Step } from '../../http';
import type { Table } from '../state/use-table';
import { GiveUp } from './give-up';
import { GuessForm } from './guess-form';
import { Result } from './result';

export function CrissCross({ game, table }: { game: CrissCrossAnswer; table: Table }): VNode {
  const positions = Array.from({ length: game.length }, (_, position) => position);
  const current = game.status === 'playing' ? game.steps[game.turn] : undefined;
  return (
    <>
      <table class="matrix">
        <caption>Vowel in place 14, consonant 12, misplaced 5</caption>
        <thead>
          <tr>
            <th scope="col">Step</th>
            {positions.map((position) => (
              <th key={position} scope="col">
                {position + 1}
              </th>
            ))}
            <th scope="col">Pts</th>
          </tr>
        </thead>
        <tbody>
          {game.steps.map((step, index) => (
            <tr key={index} aria-current={step === current && 'step'}>
              <th scope="row">{index + 1}</th>
              {positions.map((position) => cell(step, position))}
              <td class="points">{step.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="tally">
        <b>{game.score}</b> points
      </p>
      {current ? (
        <>
          <GuessForm label={labelOf(current, game.length)} table={table} />
          <div class="actions">
            <GiveUp table={table} />
          </div>
        </>
      ) : (
        <Result game={game} table={table} />
      )}
    </>
  );
}

function cell({ start, end, guess }: Step, position: number): VNode {
  if (position < start || position > end) return <td key={position} />;
  return (
    <td key={position} class={guess ? 'slice played' : 'slice'}>
      {guess?.[position - start] ?? <span class="unseen">blank</span>}
    </td>
  );
}

function labelOf({ start, end }: Step, length: number): string {
  const letters = end - start + 1;
  return letters === length
    ? `The whole word: ${length} letters, none repeated`
    : `${letters} letters for places ${start + 1} to ${end + 1}`;
}
