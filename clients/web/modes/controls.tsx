// The controls that any board can use.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameAnswer } from '../../http';
import { t } from '../text';
import { AskFirst, Meaning, Submit } from '../ui';
import type { BoardProps } from './board';
import { typewriterRows } from './layouts';

/** From this width on, `board.css` shows the lesson beside the board. */
const WIDE_SCREEN = '(min-width: 62rem)';

/** A clicked button that took the focus would be pressed again by an Enter or a Space out of habit. */
export function keepFocus(click: MouseEvent): void {
  click.preventDefault();
}

/** Holds a clue or a word that may be too long for the screen. It alone scrolls, and all else stays. */
export function Scrolling({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys scroll only what has the focus.
    <div class="puzzle" tabIndex={0}>
      {children}
    </div>
  );
}

export function Clue({ game: { clue, status } }: { game: GameAnswer }): VNode | null {
  if (!clue || status !== 'playing') return null;
  return (
    <p class="clue">
      <span class="unseen">{t('boardClue')} </span>
      <Meaning text={clue} />
    </p>
  );
}

interface ControlsProps extends BoardProps<GameAnswer> {
  readonly lesson: VNode;
  /** True if the game cannot be worked out by trying it, so that a newcomer is shown the lesson unasked. */
  readonly needsLesson?: boolean;
  /** The board's own controls. */
  readonly children: ComponentChildren;
}

/** The row under the keys. */
export function Controls(props: ControlsProps): VNode {
  const { game, play, isAlphabetical, setAlphabetical } = props;
  return (
    <div class="controls">
      <Help lesson={props.lesson} startsOpen={!!props.needsLesson && props.isNewcomer && game.turn === 0} />
      {typewriterRows(game.language, game.alphabet) && (
        <button
          type="button"
          class="quiet"
          title={t('keysAlphabetical')}
          aria-label={t('keysAlphabetical')}
          aria-pressed={isAlphabetical}
          translate={false}
          onMouseDown={keepFocus}
          onClick={() => setAlphabetical(!isAlphabetical)}
        >
          {game.alphabet.includes('c') ? 'abc' : game.alphabet.slice(0, 3)}
        </button>
      )}
      {props.children}
      <AskFirst
        label={t('giveUpButton')}
        question={t('giveUpQuestion')}
        yes={t('giveUpYes')}
        onYes={() => play({ kind: 'resign' })}
      />
    </div>
  );
}

function Help({ lesson, startsOpen }: { lesson: VNode; startsOpen: boolean }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (startsOpen && !matchMedia(WIDE_SCREEN).matches) open();
  }, []);

  /** The focus goes to the button at the end, which would scroll a long lesson past its beginning. */
  function open(): void {
    dialog.current?.showModal();
    dialog.current?.scrollTo(0, 0);
  }

  return (
    <>
      <button type="button" class="quiet" aria-label={t('lessonTitle')} onClick={open}>
        ?
      </button>
      <dialog ref={dialog} class="card" aria-label={t('lessonTitle')}>
        {lesson}
        <form method="dialog" class="actions">
          <Submit label={t('lessonClose')} />
        </form>
      </dialog>
    </>
  );
}

export function DeleteKey({ onDelete }: { onDelete: () => void }): VNode {
  return (
    <button type="button" class="quiet" aria-label={t('keyDelete')} onMouseDown={keepFocus} onClick={onDelete}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6" />
      </svg>
    </button>
  );
}
