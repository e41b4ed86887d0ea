// Small pieces that several screens and boards use.
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Failure, isRetryable } from '../platform/failure';
import type { Load } from '../platform/loader';
import { retryAll } from '../platform/triggers';
import { t } from '../text';
import { causeOf } from './wording';

/** Gives a ref for an element that takes the focus when it appears. */
export function useFocus<Target extends HTMLElement>(isWanted = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (isWanted) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}

/** Scrolls to the top when a screen appears. The browser does not, since only the URL's fragment changes. */
export function useTopOfPage(): void {
  useLayoutEffect(() => void scrollTo(0, 0), []);
}

/** A screen's heading takes the focus, so that a screen reader says where the player now is. */
export function Screen({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTopOfPage();
  return (
    <main class="screen">
      <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </main>
  );
}

interface FailureProps {
  readonly failure?: Failure;
  readonly why?: (failure: Failure) => string;
  /** False after an action, which is tried again by its own button. */
  readonly canRetry?: boolean;
}

export function FailureNotice({ failure, why = causeOf, canRetry = true }: FailureProps): VNode {
  return (
    <div class="notice" role="alert">
      {failure && <p>{why(failure)}</p>}
      {failure && canRetry && isRetryable(failure) && (
        <button type="button" onClick={retryAll}>
          {t('tryAgain')}
        </button>
      )}
    </div>
  );
}

/** Says that a load is on its way, or why it failed. */
export function LoadNotice({ load }: { load: Load<unknown> }): VNode {
  return (
    <>
      {load.status === 'loading' && <p class="note">{t('loading')}</p>}
      <FailureNotice failure={load.failure} />
    </>
  );
}

export function Submit({ isBusy, label }: { isBusy: boolean; label: string }): VNode {
  return (
    <button type="submit" class={isBusy ? 'waiting' : 'primary'}>
      {label}
    </button>
  );
}

/** One bar of a chart. Its figure always stands beside it as text. */
export function Bar({ part, strong }: { part: number; strong: boolean }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      <span class={strong ? 'strong' : ''} style={{ width: `${100 * part}%` }} />
    </span>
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
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} class="card" aria-label={question}>
        <h2>{question}</h2>
        {children}
        <form method="dialog" class="actions">
          <button type="submit">{t('cancel')}</button>
          <button
            type="button"
            class="primary"
            onClick={() => {
              dialog.current?.close();
              onYes();
            }}
          >
            {yes}
          </button>
        </form>
      </dialog>
    </>
  );
}

interface OptionsProps<Value> {
  readonly legend: string;
  readonly value: Value;
  readonly onPick: (value: Value) => void;
  readonly children: readonly (readonly [Value, ComponentChildren])[];
}

export function Options<Value>({ legend, value, onPick, children }: OptionsProps<Value>): VNode {
  return (
    <fieldset class="options">
      <legend>{legend}</legend>
      {children.map(([option, label]) => (
        <label key={String(option)} class="option">
          <input type="radio" name={legend} checked={option === value} onChange={() => onPick(option)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function fieldsOf(submission: Event): Record<string, string> {
  submission.preventDefault();
  return Object.fromEntries(new FormData(submission.currentTarget as HTMLFormElement)) as Record<string, string>;
}

/** A definition or a clue. One with no letter or digit is a picture, and is shown large. */
export function Meaning({ text }: { text: string }): VNode {
  return <bdi class={/[\p{L}\p{N}]/u.test(text) ? '' : 'picture'}>{text}</bdi>;
}
