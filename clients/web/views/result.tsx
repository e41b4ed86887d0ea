import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameAnswer } from '../../http';
import { shareText, streakAt } from '../state/daily';
import { openNew } from '../state/opening';
import type { Table } from '../state/use-table';
import { counted } from '../wording';
import { CopyButton } from './copy-button';

export function Result({ game, table }: { game: GameAnswer; table: Table }): VNode {
  // The focus goes to the heading, not the button: a second Enter must not start the next game unseen.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`result ${game.status}`}>
      <h2 ref={heading} tabIndex={-1}>
        {game.status === 'won' ? 'You won!' : 'You lost'}
      </h2>
      <p>
        The word was <bdi lang={game.language}>{game.word}</bdi>
      </p>
      {game.daily && (
        <>
          <p>Daily streak: {counted(streakAt(game.daily), 'day')}</p>
          <pre>{shareText(game)}</pre>
        </>
      )}
      <div class="actions">
        {game.daily && <CopyButton text={shareText(game)} label="Copy result" />}
        <button type="button" class="primary" onClick={() => table.open(openNew)}>
          Play again
        </button>
      </div>
    </div>
  );
}
