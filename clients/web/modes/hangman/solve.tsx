import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { HangmanAnswer } from '../../../http';
import { t } from '../../text';
import { Submit } from '../../ui';
import { DeleteKey } from '../controls';
import { directionOf } from '../layouts';
import { hasMouse, PLAIN_TYPING, useTypingField } from '../typing';

interface SolveProps {
  readonly game: HangmanAnswer;
  readonly draft: string;
  readonly onDraft: (draft: string) => void;
  readonly onGuess: (guess: string) => void;
  readonly onClose: () => void;
}

/** The field for the whole word takes the place of the controls. On a phone, the page's own keys write in it. */
export function Solve({ game, draft, onDraft, onGuess, onClose }: SolveProps): VNode {
  const direction = directionOf(game.alphabet);
  const erase = (): void => onDraft(draft.replace(/.$/u, ''));
  const field = useTypingField(true, { onEnter: submit, onDelete: erase });
  // A browser follows the letters that are typed, and not those that the page's keys add.
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    if (input.selectionEnd === draft.length) input.scrollLeft = input.scrollWidth * (direction === 'rtl' ? -1 : 1);
  }, [draft]);

  function submit(event?: Event): void {
    event?.preventDefault();
    if (draft.trim()) onGuess(draft.trim());
  }

  return (
    <form class="controls" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <button type="button" class="quiet" aria-label={t('solveCancel')} onClick={onClose}>
        ✕
      </button>
      <input
        {...PLAIN_TYPING}
        ref={field}
        aria-label={t('solveField')}
        placeholder={t('solveField')}
        lang={game.language}
        dir={direction}
        maxLength={300}
        inputMode={hasMouse() ? 'text' : 'none'}
        value={draft}
        onInput={(event) => onDraft(event.currentTarget.value)}
      />
      <DeleteKey onDelete={erase} />
      <Submit label={t('keyGuess')} />
    </form>
  );
}
