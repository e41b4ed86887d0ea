import type { VNode } from 'preact';
import { t } from '../../text';
import { Submit, useFocus } from '../../ui';
import { DeleteKey } from '../controls';
import { hasMouse, PLAIN_TYPING } from '../typing';

interface SolveProps {
  readonly language: string;
  readonly draft: string;
  readonly onDraft: (draft: string) => void;
  readonly onGuess: (guess: string) => void;
  readonly onClose: () => void;
}

/** The field for the whole word takes the place of the controls. On a phone, the page's own keys write in it. */
export function Solve({ language, draft, onDraft, onGuess, onClose }: SolveProps): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim()) onGuess(draft.trim());
  }

  return (
    <form class="controls" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <button type="button" class="quiet" aria-label={t('solveCancel')} onClick={onClose}>
        ✕
      </button>
      <input
        {...PLAIN_TYPING}
        ref={useFocus<HTMLInputElement>()}
        aria-label={t('solveField')}
        placeholder={t('solveField')}
        lang={language}
        dir="auto"
        maxLength={300}
        inputMode={hasMouse() ? 'text' : 'none'}
        value={draft}
        onInput={(event) => onDraft(event.currentTarget.value)}
      />
      <DeleteKey onDelete={() => onDraft(draft.replace(/.$/u, ''))} />
      <Submit label={t('keyGuess')} />
    </form>
  );
}
