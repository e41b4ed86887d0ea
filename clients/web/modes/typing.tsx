// Takes what is typed on a real keyboard.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../text';
import { useFocus } from '../ui';

export const PLAIN_TYPING = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: false,
} as const;

/** On a phone, a field that takes the focus covers half the screen with a keyboard. */
export function hasMouse(): boolean {
  return !matchMedia('(pointer: coarse)').matches;
}

interface TypingProps {
  readonly language: string;
  readonly onLetter: (letter: string) => void;
  readonly onEnter?: () => void;
  readonly onDelete?: () => void;
}

/**
 * Letters go through a field, since an input method writes only into one. It is unseen, because a player would take
 * it for the place to write the answer.
 */
export function Typing({ language, onLetter, onEnter, onDelete }: TypingProps): VNode {
  const field = useFocus<HTMLInputElement>(hasMouse());

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (isShortcut || event.isComposing || target.closest('input:not(.typing), select, dialog[open]')) return;
      // A letter then lands in the field, and `take` plays it.
      if (/^([\p{L}\p{M}]|Dead|Process)$/u.test(event.key)) field.current?.focus({ preventScroll: true });
      else if (event.key === 'Backspace') onDelete?.();
      else if (event.key === 'Enter' && !target.closest('button, a, summary')) onEnter?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function take(event: Event): void {
    if ((event as InputEvent).isComposing) return;
    const input = event.currentTarget as HTMLInputElement;
    const typed = input.value.normalize().toLocaleLowerCase(language);
    input.value = '';
    for (const letter of typed.match(/[\p{L}\p{M}]/gu) ?? []) onLetter(letter);
  }

  return (
    <input
      {...PLAIN_TYPING}
      ref={field}
      class="typing unseen"
      tabIndex={-1}
      aria-label={t('typeLetter')}
      onInput={take}
      onCompositionEnd={take}
    />
  );
}
