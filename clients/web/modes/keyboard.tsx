import type { VNode } from 'preact';
import type { GameAnswer } from '../../http';
import { t } from '../text';
import type { BoardProps } from './board';
import { keepFocus } from './controls';
import { alphabeticalRows, alsoRevealedBy, directionOf, typewriterRows } from './layouts';

export type KeyState = 'hit' | 'miss' | 'waiting';

interface KeyboardProps extends BoardProps<GameAnswer> {
  readonly onLetter: (letter: string) => void;
  /** A key that has a state has been played. */
  readonly stateOf?: (key: string) => KeyState | undefined;
  /** True while a whole word is written, which may need a key that has been played. */
  readonly takesAnyKey?: boolean;
}

export function Keyboard({ game, isAlphabetical, onLetter, stateOf, takesAnyKey }: KeyboardProps): VNode {
  const { alphabet, language } = game;
  const rows = (!isAlphabetical && typewriterRows(language, alphabet)) || alphabeticalRows(alphabet);
  const style = { '--across': Math.max(...rows.map((row) => row.length)), '--rows': rows.length };

  function button(key: string): VNode {
    const state = stateOf?.(key);
    const also = alsoRevealedBy(key, language);
    return (
      // A played key is not `disabled`, which would drop the focus of someone who plays by Tab and Enter.
      <button
        key={key}
        type="button"
        lang={language}
        class={state}
        title={state && t(`key_${state}`)}
        aria-disabled={state !== undefined && !takesAnyKey}
        onMouseDown={keepFocus}
        onClick={() => onLetter(key)}
      >
        {key}
        {also && <small>{[...also].join(' ')}</small>}
      </button>
    );
  }

  return (
    <fieldset class="keys" style={style} aria-label={t('keysLabel')} dir={directionOf(alphabet)} translate={false}>
      {rows.map((row) => (
        <div key={row[0]}>{row.map(button)}</div>
      ))}
    </fieldset>
  );
}
