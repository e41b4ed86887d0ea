// Takes what is typed on a real keyboard.
import type { RefObject, VNode } from 'preact';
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

/** Gives a ref for a field that gets each typed letter, wherever on the board the focus is. */
export function useTypingField(
  takesFocus: boolean,
  { onEnter, onDelete }: Pick<TypingProps, 'onEnter' | 'onDelete'>,
): RefObject<HTMLInputElement | null> {
  const field = useFocus<HTMLInputElement>(takesFocus);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (isShortcut || event.isComposing || target.closest('input:not(.typing), select, dialog[open]')) return;
      // Once the field has the focus, the browser types the letter into it.
      if (/^([\p{L}\p{M}]|Dead|Process)$/u.test(event.key)) field.current?.focus({ preventScroll: true });
      else if (event.key === 'Backspace') onDelete?.();
      else if (event.key === 'Enter' && !target.closest('button, a, summary')) onEnter?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return field;
}

/**
 * Letters go through a field, since an input method writes only into one. It is unseen, because a player would take
 * it for the place to write the answer.
 */
export function Typing({ language, onLetter, ...otherKeys }: TypingProps): VNode {
  const field = useTypingField(hasMouse(), otherKeys);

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
