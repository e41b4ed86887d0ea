import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { HangmanAnswer, Move } from '../../http';
import { guessOf } from '../store/moves';
import { useFocus } from '../views/parts';
import { hasMouse, PLAIN_TYPING } from './controls';
import { directionOf } from './pattern';

type OnLetter = (letter: string) => void;

export function Keyboard(props: { game: HangmanAnswer; waiting: readonly Move[]; onLetter: OnLetter }): VNode {
  const { alphabet, guesses, missed, language } = props.game;
  const waiting = props.waiting.map(guessOf);
  const kinds = `keys ${alphabet.length > 36 ? 'many' : ''}`;
  return (
    <fieldset class={kinds} aria-label="Letters" dir={directionOf(alphabet)} translate={false}>
      {[...alphabet].map((key) => {
        const played = guesses.includes(key) && (missed.includes(key) ? 'miss' : 'hit');
        const state = played || (waiting.includes(key) ? 'waiting' : undefined);
        return (
          // A played key is not `disabled`, which would drop the focus of someone who plays by Tab and Enter.
          <button
            key={key}
            type="button"
            lang={language}
            class={state}
            title={state}
            aria-disabled={state !== undefined}
            onClick={() => props.onLetter(key)}
          >
            {key}
          </button>
        );
      })}
    </fieldset>
  );
}

/**
 * All typing goes through this field, since an input method writes only into one. It also keeps the focus off the
 * buttons, so that an Enter out of habit presses nothing.
 */
export function TypingField({ language, onLetter }: { language: string; onLetter: OnLetter }): VNode {
  const field = useFocus<HTMLInputElement>(hasMouse());

  useLayoutEffect(() => {
    function takeFocus(event: KeyboardEvent): void {
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      const isElsewhere = (event.target as Element).closest('input, dialog');
      if (isShortcut || isElsewhere || !/^([\p{L}\p{M}]|Dead|Process)$/u.test(event.key)) return;
      field.current?.focus({ preventScroll: true });
    }
    addEventListener('keydown', takeFocus);
    return () => removeEventListener('keydown', takeFocus);
  }, []);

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
      class="typing"
      aria-label="Type a letter"
      placeholder="Type"
      onInput={take}
      onCompositionEnd={take}
    />
  );
}
