import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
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

interface Question {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly children?: ComponentChildren;
}

/** A button that asks first, in the browser's own modal, which traps the focus and gives it back. */
export function AskFirst({ label, question, yes, onYes, children }: Question): VNode {
  const dialog = useRef<HTMLDialogElement>(null);

  function confirm(): void {
    dialog.current?.close();
    onYes();
  }

  return (
    <>
      <Button label={label} onClick={() => dialog.current?.showModal()} />
      <dialog ref={dialog} class="card" aria-label={question}>
        <h2>{question}</h2>
        {children}
        <form method="dialog" class="actions">
          <button type="submit">{t('cancel')}</button>
          <Button primary label={yes} onClick={confirm} />
        </form>
      </dialog>
    </>
  );
}
