import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { computeValueForGuess } from '../../../../shared/games/criss-cross/steps';
import type { CrissCrossAnswer, Step } from '../../../http';
import { t } from '../../text';
import { Sentence } from '../../ui';
import { type Board, type BoardProps, guessOf } from '../board';
import { Clue, Controls, DeleteKey, keepFocus, Scrolling } from '../controls';
import { Keyboard } from '../keyboard';
import { Typing } from '../typing';
import { Lesson } from './lesson';

type Props = BoardProps<CrissCrossAnswer>;

const TRAIL = { cold: '⬜', warm: '🟨', hot: '🟩' };

export const CRISS_CROSS_BOARD: Board<CrissCrossAnswer> = {
  Puzzle: CrissCross,
  Lesson,
  announce,
  hasGivenUp: ({ status, steps }) => status === 'lost' && steps.some(({ guess }) => !guess),
  verdict: ({ status, score }) => (status === 'won' ? t('resultPoints', { count: score }) : ''),
  trail: (game) => game.steps.map((step) => (step.guess ? TRAIL[warmthOf(step, game)] : '')).join(''),
  measure: 'score',
  result: ({ score }) => score,
};

function lengthOf({ start, end }: Step): number {
  return end - start + 1;
}

/** A hot row has every letter in its place. The last row has no points, and is hot if it won. */
function warmthOf(step: Step, { status }: CrissCrossAnswer): keyof typeof TRAIL {
  if (step.points === undefined) return status === 'won' ? 'hot' : 'cold';
  if (step.guess && step.points === computeValueForGuess(step.guess, 0, lengthOf(step) - 1, step.guess)) return 'hot';
  return step.points > 0 ? 'warm' : 'cold';
}

function CrissCross(props: Props): VNode {
  const { game, play, draft, editDraft } = props;
  const [complaint, setComplaint] = useState<string>();
  const waiting = props.waiting.map(guessOf).find(Boolean);
  // While a guess waits for its points, the next row can be typed but not sent.
  const current = game.status === 'playing' ? game.steps[game.turn + (waiting ? 1 : 0)] : undefined;
  const count = current ? lengthOf(current) : 0;

  function write(letter: string): void {
    const isKey = game.alphabet.includes(letter);
    setComplaint(isKey ? undefined : t('noticeBadLetter'));
    if (isKey) editDraft((row) => (row + letter).slice(0, count));
  }

  function erase(): void {
    setComplaint(undefined);
    editDraft((row) => row.slice(0, -1));
  }

  function send(): void {
    if (waiting || !draft) return;
    setComplaint(draft.length < count ? t('crissCrossTooFew', { count }) : undefined);
    if (draft.length < count) return;
    editDraft(() => '');
    play({ kind: 'guess', guess: draft.slice(0, count) });
  }

  return (
    <>
      <div class="field">
        {game.clue && game.status === 'playing' && (
          <Scrolling>
            <Clue game={game} />
          </Scrolling>
        )}
        <div class="rows-of-slices">
          <Matrix game={game} current={current} draft={draft} waiting={waiting} />
        </div>
        {game.status === 'playing' && (
          <p class={complaint ? 'instruction unmet' : 'instruction'} aria-live={complaint ? 'polite' : 'off'}>
            {current && <Sentence text={complaint ?? instructionFor(current, game)} />}
          </p>
        )}
      </div>
      {game.status === 'playing' && (
        <>
          <Keyboard {...props} onLetter={write} />
          <Typing language={game.language} onLetter={write} onEnter={send} onDelete={erase} />
          <Controls {...props} lesson={<Lesson />} needsLesson>
            <DeleteKey onDelete={erase} />
            <button type="button" class={waiting ? 'waiting' : 'primary'} onMouseDown={keepFocus} onClick={send}>
              {t('keyGuess')}
            </button>
          </Controls>
        </>
      )}
    </>
  );
}

interface MatrixProps {
  readonly game: CrissCrossAnswer;
  /** The step that the draft is for. */
  readonly current?: Step;
  readonly draft: string;
  readonly waiting?: string;
}

function Matrix({ game, current, draft, waiting }: MatrixProps): VNode {
  const positions = Array.from({ length: game.length }, (_, position) => position);

  function box(step: Step, position: number): VNode {
    if (position < step.start || position > step.end) return <td key={position} />;
    const isWaiting = waiting && step === game.steps[game.turn];
    const text = step.guess ?? (isWaiting ? waiting : step === current ? draft : '');
    const isNext = step === current && position - step.start === draft.length;
    const state = step.guess ? 'played' : isWaiting ? 'waiting' : isNext ? 'next' : '';
    return (
      <td key={position} class={`slice ${state}`} translate={false}>
        {text[position - step.start] ?? <span class="unseen">{t('spokenBlank')}</span>}
      </td>
    );
  }

  return (
    <table class="matrix" dir="ltr" style={{ '--length': game.length }}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t('crissCrossRow')}</span>
          </th>
          {positions.map((position) => (
            <th key={position} scope="col">
              {position + 1}
            </th>
          ))}
          <th scope="col">{t('crissCrossPoints')}</th>
        </tr>
      </thead>
      <tbody translate={false}>
        {game.steps.map((step, index) => (
          <tr key={index} aria-current={step === current && 'step'}>
            <th scope="row">{index + 1}</th>
            {positions.map((position) => box(step, position))}
            <td class={`points ${step.points ? warmthOf(step, game) : ''}`}>{step.points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function instructionFor(step: Step, game: CrissCrossAnswer): string {
  const count = lengthOf(step);
  if (count === game.length) return t('crissCrossLast', { count });
  return t('crissCrossSlice', { count, from: step.start + 1, to: step.end + 1 });
}

function announce(game: CrissCrossAnswer): string {
  const { guess, points = 0 } = game.steps[game.turn - 1] ?? {};
  const next = instructionFor(game.steps[game.turn], game);
  return guess ? `${t('saidPoints', { guess, count: points })} ${next}` : next;
}
