import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addressOf, type Route } from '../platform';
import { t } from '../text';

export function Button({ label, primary, onClick }: { label: string; primary?: boolean; onClick: () => void }): VNode {
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={onClick}>
      {label}
    </button>
  );
}

/** A link looks like a button, and can also be opened in another tab. */
export function Link({ label, primary, to }: { label: string; primary?: boolean; to: Route }): VNode {
  return (
    <a class={primary ? 'button primary' : 'button'} href={addressOf(to)}>
      {label}
    </a>
  );
}

/** The text stands beside its button, so that what is copied is what is seen. */
export function Copyable({ text, label }: { text: string; label: string }): VNode {
  const [last, setLast] = useState<{ text: string; outcome: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: t('copied') });
    } catch {
      setLast({ text, outcome: t('copyByHand') });
    }
  }

  return (
    <div class="copyable">
      <pre translate={false} dir="auto">
        {text}
      </pre>
      <button type="button" aria-live="polite" onClick={copy}>
        {last?.text === text ? last.outcome : label}
      </button>
    </div>
  );
}
