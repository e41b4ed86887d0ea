import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export function CopyButton({ text, label }: { text: string; label: string }): VNode {
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome('Select it to copy');
    }
  }

  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome || label}
    </button>
  );
}
