import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HangmanAnswer } from '../../http';
import type { Table } from '../state/use-table';

/** The keys on the screen, and the physical ones. */
export function Keyboard({ game, table }: { game: HangmanAnswer; table: Table }): VNode {
  // A ref, since two presses can come before the next render.
  const sent = useRef(new Set<string>());
  const keys = useRef<HTMLFieldSetElement>(null);
  const [waiting, setWaiting] = useState<readonly string[]>([]);

  async function press(key: string): Promise<void> {
    if (sent.current.has(key) || game.guesses.includes(key)) return;
    sent.current.add(key);
    setWaiting((earlier) => [...earlier, key]);
    if (!(await table.play((session) => session.guess(key)))) sent.current.delete(key);
    setWaiting((earlier) => earlier.filter((other) => other !== key));
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      const isTyping = (event.target as Element).closest('input') || document.querySelector('dialog[open]');
      if (isShortcut || isTyping || !/^[\p{L}\p{M}]$/u.test(event.key)) return;
      const key = event.key.toLocaleLowerCase(game.language);
      // The focus follows, so that an Enter out of habit does not press Hint or a mode again.
      (keys.current?.children[[...game.alphabet].indexOf(key)] as HTMLElement | undefined)?.focus({
        preventScroll: true,
      });
      void press(key);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <fieldset ref={keys} class="keys" aria-label="Letters">
      {[...game.alphabet].map((key) => {
        const result = game.guesses.includes(key) ? (game.missed.includes(key) ? 'miss' : 'hit') : undefined;
        return (
          // Not `disabled`, which would drop the focus of someone who plays by Tab and Enter.
          <button
            key={key}
            type="button"
            lang={game.language}
            class={result ?? (waiting.includes(key) ? 'waiting' : '')}
            title={result}
            aria-disabled={result !== undefined}
            onClick={() => press(key)}
          >
            {key}
          </button>
        );
      })}
    </fieldset>
  );
}
