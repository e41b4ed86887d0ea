import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HangmanAnswer } from '../../http';
import { counted, spoken } from '../wording';
import { Balloons } from './balloons';
import type { Board, BoardProps } from './board';
import { Cheats } from './cheats';
import { GiveUp, GuessForm } from './controls';
import { Keyboard, TypingField } from './keyboard';
import { Pattern } from './pattern';

export const HANGMAN_BOARD: Board<HangmanAnswer> = {
  Puzzle: Hangman,
  Aside,
  announce,
  progress: ({ pattern }) => pattern,
  summary: ({ guesses, missed, hints }) =>
    guesses.map((guess) => (missed.includes(guess) ? '💥' : hints.includes(guess) ? '💡' : '🎈')).join(''),
  measure: 'misses',
  result: ({ maxMisses, chancesLeft }) => maxMisses - chancesLeft,
};

function Hangman(props: BoardProps<HangmanAnswer>): VNode {
  const { game, saved, play } = props;
  const [isSolving, setSolving] = useState(false);
  const isHinting = saved.waiting.some(({ kind }) => kind === 'hint');

  function guess(letter: string): void {
    if (!game.guesses.includes(letter)) play({ kind: 'guess', guess: letter });
  }

  return (
    <>
      <div class="stage">
        <Balloons game={game} />
        <div>
          <p class="tally">
            <b class="chances" translate={false}>
              {game.chancesLeft}
            </b>{' '}
            of {game.maxMisses} chances left
          </p>
          <p class="missed">
            {game.missed.length > 0 && (
              <>
                Missed: <bdi translate={false}>{game.missed.join(', ')}</bdi>
              </>
            )}
          </p>
        </div>
      </div>
      <Pattern game={game} />
      {game.status === 'playing' && (
        <>
          <Keyboard game={game} waiting={saved.waiting} onLetter={guess} />
          <div class="actions">
            <TypingField language={game.language} onLetter={guess} />
            <button
              type="button"
              class={isHinting ? 'waiting' : ''}
              title="Costs one chance"
              onClick={() => play({ kind: 'hint' })}
            >
              Hint <small>−1</small>
            </button>
            <button type="button" aria-expanded={isSolving} onClick={() => setSolving(!isSolving)}>
              Solve
            </button>
            <GiveUp play={play} />
          </div>
          {isSolving && <GuessForm {...props} label="The whole word" takesFocus />}
        </>
      )}
    </>
  );
}

function Aside({ game, saved }: BoardProps<HangmanAnswer>): VNode | null {
  if (game.debug) return <Cheats splits={saved.splits} wordsLeft={game.debug.wordsLeft} />;
  return game.status === 'playing' ? <Lesson /> : null;
}

function Lesson(): VNode {
  return (
    <details class="card lesson" open>
      <summary>How to play</summary>
      <p>Tap or type a letter. If it is not in the word, a balloon pops. Find the word before the cat gets wet.</p>
      <p>A hint costs one balloon, and so does a wrong guess at the whole word.</p>
      <p>
        Too easy? In <b>Wicked</b>, the computer changes its word behind your back, without ever telling a lie.
      </p>
    </details>
  );
}

function announce({ guesses, missed, hints, pattern, length, chancesLeft }: HangmanAnswer): string {
  const last = guesses.at(-1);
  const verdict = last && (hints.includes(last) ? 'hint' : missed.includes(last) ? 'miss' : 'hit');
  const lead = last ? `${last}: ${verdict}` : counted(length, 'character');
  return `${lead}. ${spoken(pattern)}. ${counted(chancesLeft, 'chance')} left.`;
}
