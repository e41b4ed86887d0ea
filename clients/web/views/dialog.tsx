import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The browser's own modal, which traps the focus, closes on Escape and gives the focus back. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

export function closeDialogAround({ currentTarget }: Event): void {
  (currentTarget as Element).closest('dialog')?.close();
}

export function FormEnd({ failure, submit }: { failure: string; submit: string }): VNode {
  return (
    <>
      <p class="notice" role="alert">
        {failure}
      </p>
      <div class="actions">
        <button type="button" onClick={closeDialogAround}>
          Cancel
        </button>
        <button type="submit" class="primary">
          {submit}
        </button>
      </div>
    </>
  );
}
