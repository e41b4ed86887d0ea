import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CrissCrossAnswer, Step } from '../../http';
import { guessOf, isOver, type SavedGame } from '../store/moves';
import { counted } from '../wording';
import type { Board, BoardProps } from './board';
import { GiveUp, GUESS_FIELD, GuessForm, hasMouse } from './controls';

export const CRISS_CROSS_BOARD: Board<CrissCrossAnswer> = {
  Puzzle: CrissCross,
  Intro: Lesson,
  announce,
  summary: ({ score }) => counted(score, 'point'),
  measure: 'score',
  result: ({ score }) => score,
};

/** The lesson's worked example is a guess at the slice that begins at `start`. */
export const EXAMPLE = {
  word: 'planet',
  start: 2,
  letters: [
    { letter: 'a', points: 14, why: 'is in its place. A consonant there would get 12.' },
    { letter: 'e', points: 5, why: 'is misplaced, but inside the slice.' },
    { letter: 't', points: 0, why: 'is in the word, but outside the slice.' },
  ],
};

function CrissCross(props: BoardProps<CrissCrossAnswer>): VNode {
  const { game, saved, play } = props;
  const [draft, setDraft] = useState('');
  const positions = Array.from({ length: game.length }, (_, position) => position);
  const current = game.status === 'playing' ? game.steps[game.turn] : undefined;
  const waiting = saved.waiting.map(guessOf).find(Boolean);

  function box(step: Step, position: number): VNode {
    if (position < step.start || position > step.end) return <td key={position} />;
    const text = step === current ? (waiting ?? draft.trim()) : step.guess;
    const letter = text?.[position - step.start] ?? <span class="unseen">blank</span>;
    return (
      <td key={position} class={step.guess ? 'slice played' : step === current && waiting ? 'slice waiting' : 'slice'}>
        {letter}
      </td>
    );
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a tap only leads to the field, which the keyboard reaches itself */}
      <table class="matrix" onClick={() => document.getElementById(GUESS_FIELD)?.focus()}>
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
        <tbody translate={false}>
          {game.steps.map((step, index) => (
            <tr key={index} aria-current={step === current && 'step'}>
              <th scope="row">{index + 1}</th>
              {positions.map((position) => box(step, position))}
              <td class="points">{step.points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {current && (
        // The next slice depends on this one's points, so there is no typing ahead.
        <GuessForm
          {...props}
          label={labelOf(current, game.length)}
          takesFocus={hasMouse()}
          isHeld={!!waiting}
          onDraft={setDraft}
        />
      )}
      <div class="actions">
        <p class="tally">
          <b translate={false}>{game.score}</b> points
        </p>
        {current && <GiveUp play={play} />}
      </div>
    </>
  );
}

function labelOf({ start, end }: Step, length: number): string {
  const letters = end - start + 1;
  return letters === length
    ? `The whole word, to win: ${length} letters, none repeated`
    : `${letters} letters for places ${start + 1} to ${end + 1}`;
}

/** The lesson starts open until the player has finished a game of Criss-Cross. */
function Lesson({ games }: { games: readonly SavedGame[] }): VNode {
  const { word, start, letters } = EXAMPLE;
  const [isNew] = useState(() => !games.some((saved) => saved.game?.mode === 'criss-cross' && isOver(saved)));
  const inSlice = (position: number): boolean => position >= start && position < start + letters.length;
  return (
    <details class="card lesson" open={isNew}>
      <summary>How to play</summary>
      <p>Each row asks for a slice of the word, and scores your guess at it.</p>
      <p>
        Say the word is{' '}
        <span class="example" translate={false}>
          {[...word].map((letter, position) => (inSlice(position) ? <mark key={letter}>{letter}</mark> : letter))}
        </span>{' '}
        and the slice is places {start + 1} to {start + letters.length}. You guess{' '}
        <span class="example" translate={false}>
          {letters.map(({ letter }) => letter)}
        </span>
        :
      </p>
      <ul>
        {letters.map(({ letter, points, why }) => (
          <li key={letter}>
            <b>{points}</b>
            <span>
              <code translate={false}>{letter}</code> {why}
            </span>
          </li>
        ))}
      </ul>
      <p>
        You are told only the total, <b>{letters.reduce((sum, { points }) => sum + points, 0)}</b>. Points are clues:{' '}
        <b>only the last row wins</b>.
      </p>
    </details>
  );
}

function announce({ steps, turn }: CrissCrossAnswer): string {
  const last = steps[turn - 1];
  const { start, end } = steps[turn];
  return `${last ? `${last.guess}: ${counted(last.points ?? 0, 'point')}. ` : ''}Guess letters ${start + 1} to ${end + 1}.`;
}
