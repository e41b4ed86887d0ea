import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../state/use-table';

export function GuessForm({ label, table }: { label: string; table: Table }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const guess = field.value;
    if (guess.trim() === '') return;
    // Emptied at once, so that a second Enter has nothing to send.
    field.value = '';
    if (!(await table.play((session) => session.guess(guess)))) field.value ||= guess;
  }

  return (
    <form class="guess" onSubmit={submit}>
      <label>
        {label}
        <input ref={input} autocomplete="off" autocapitalize="none" spellcheck={false} enterkeyhint="send" />
      </label>
      <button type="submit" class="primary">
        Guess
      </button>
    </form>
  );
}
