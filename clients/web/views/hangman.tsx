import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { HangmanAnswer } from '../../http';
import type { Table } from '../state/use-table';
import { Drawing } from './drawing';
import { GiveUp } from './give-up';
import { GuessForm } from './guess-form';
import { Keyboard } from './keyboard';
import { Pattern } from './pattern';
import { Result } from './result';

/** Two presses closer than this are one. */
const DOUBLE_PRESS_MS = 500;

export function Hangman({ game, table }: { game: HangmanAnswer; table: Table }): VNode {
  const [isSolving, setSolving] = useState(false);
  const isHinting = useRef(false);

  async function hint(): Promise<void> {
    if (isHinting.current) return;
    isHinting.current = true;
    await Promise.all([
      table.play((session) => session.hint()),
      new Promise((done) => setTimeout(done, DOUBLE_PRESS_MS)),
    ]);
    isHinting.current = false;
  }

  return (
    <>
      <div class="stage">
        <Drawing part={1 - game.chancesLeft / game.maxMisses} />
        <div>
          <p class="tally">
            <b>{game.chancesLeft}</b> of {game.maxMisses} chances left
          </p>
          <p class="missed">
            {game.missed.length > 0 && (
              <>
                Missed: <bdi>{game.missed.join(', ')}</bdi>
              </>
            )}
          </p>
        </div>
      </div>
      <Pattern game={game} />
      {game.status === 'playing' ? (
        <>
          <Keyboard game={game} table={table} />
          {isSolving && <GuessForm label="The whole word" table={table} />}
          <div class="actions">
            <button type="button" title="Costs one chance" onClick={hint}>
              Hint <small>−1</small>
            </button>
            <button type="button" aria-expanded={isSolving} onClick={() => setSolving(!isSolving)}>
              Solve
            </button>
            <GiveUp table={table} />
          </div>
        </>
      ) : (
        <Result game={game} table={table} />
      )}
    </>
  );
}
