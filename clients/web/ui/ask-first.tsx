import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useAction } from '../platform';
import { t } from '../text';
import { Button } from './buttons';
import { FailureNotice } from './notices';

interface Question {
  readonly label: string;
  readonly question: string;
  readonly yes: string;
  readonly about?: string;
  readonly onYes: () => unknown;
  readonly onDone?: () => void;
  readonly children?: ComponentChildren;
}

/** A button that asks first, in the browser's own modal, which traps the focus and gives it back. */
export function AskFirst({ label, question, yes, about, onYes, onDone, children }: Question): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { run, failure } = useAction();

  function confirm(): void {
    dialog.current?.close();
    void run(async () => onYes(), onDone);
  }

  return (
    <>
      <Button label={label} onClick={() => dialog.current?.showModal()} />
      <dialog ref={dialog} class="card" aria-label={question}>
        <h2>{question}</h2>
        {about && <p>{about}</p>}
        {children}
        <form method="dialog" class="actions">
          <button type="submit">{t('cancel')}</button>
          <Button primary label={yes} onClick={confirm} />
        </form>
      </dialog>
      {failure && <FailureNotice failure={failure} />}
    </>
  );
}
