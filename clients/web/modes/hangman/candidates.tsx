import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { HangmanAnswer } from '../../../http';
import { t } from '../../text';
import { directionOf } from '../layouts';

/** Shows the words that the computer may still have, and strikes out those that it dropped at the last guess. */
export function Candidates({ game }: { game: HangmanAnswer }): VNode {
  const { turn, candidates = [], length, language, alphabet } = game;
  const byTurn = useRef(new Map<number, readonly string[]>()).current.set(turn, candidates);
  const shown = byTurn.get(turn - 1) ?? candidates;
  // The letters are sized as if they filled a square, so that fewer words are shown larger.
  const side = Math.sqrt(shown.length * (length + 1));
  return (
    <ul
      class="candidates"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: Long words scroll, which a keyboard must be able to do too.
      tabIndex={0}
      aria-label={t('candidatesLabel')}
      dir={directionOf(alphabet)}
      style={{ '--length': length, '--side': side }}
    >
      {shown.map((word) => (
        <li key={word} class={candidates.includes(word) ? '' : 'dropped'}>
          <span lang={language} translate={false}>
            {word}
          </span>
          {!candidates.includes(word) && <span class="unseen"> {t('candidatesDropped')}</span>}
        </li>
      ))}
    </ul>
  );
}
