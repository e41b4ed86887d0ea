// The controls that any board can use.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameAnswer } from '../../http';
import { guessOf } from '../store/moves';
import { AskFirst, useFocus } from '../views/parts';
import type { BoardProps } from './board';

interface FormProps extends BoardProps<GameAnswer> {
  readonly label: string;
  readonly takesFocus: boolean;
  /** While this is true, the form sends nothing, and what is typed stays in the field. */
  readonly isHeld?: boolean;
  readonly onDraft?: (text: string) => void;
}

export const GUESS_FIELD = 'guess';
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

export function GuessForm({ game, saved, play, label, takesFocus, isHeld, onDraft }: FormProps): VNode {
  const field = useFocus<HTMLInputElement>(takesFocus);
  const sent = useRef('');
  const refused = saved.unplayed.at(-1);

  function write(text: string): void {
    (field.current as HTMLInputElement).value = text;
    onDraft?.(text);
  }

  // A guess that was refused as invalid is put back in the field, so that the player can correct it.
  useLayoutEffect(() => {
    const isMistyped = refused?.why.code === 'invalid_guess' && guessOf(refused.move) === sent.current;
    if (isMistyped && !field.current?.value) write(sent.current);
  }, [saved.unplayed.length]);

  function submit(event: Event): void {
    event.preventDefault();
    const guess = field.current?.value.trim();
    if (!guess || isHeld) return;
    sent.current = guess;
    // The field is emptied at once, so that a second Enter has nothing to send.
    write('');
    play({ kind: 'guess', guess });
  }

  return (
    <form class="guess" onSubmit={submit}>
      <label>
        {label}
        <input
          {...PLAIN_TYPING}
          ref={field}
          id={GUESS_FIELD}
          lang={game.language}
          dir="auto"
          maxLength={300}
          enterkeyhint="send"
          onInput={(event) => onDraft?.(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={saved.waiting.length > 0 ? 'waiting' : 'primary'} aria-disabled={isHeld}>
        Guess
      </button>
    </form>
  );
}

export function GiveUp({ play }: Pick<BoardProps<GameAnswer>, 'play'>): VNode {
  const onYes = (): void => play({ kind: 'resign' });
  return <AskFirst label="Give up" question="Give up this game?" yes="Show the word" onYes={onYes} />;
}
