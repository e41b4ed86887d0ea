// The one row above every screen: the way home, the game on the board, and who is playing.
import type { VNode } from 'preact';
import { isGamePlace } from '../store/address';
import { onBoard } from '../store/state';
import { t } from '../text';
import { titleOf } from './mode-wording';
import type { Props } from './props';

export function Header({ state }: Props): VNode {
  const game = onBoard(state)?.game;
  const isBoard = isGamePlace(state.visit.place);
  return (
    <header>
      <h1 class={isBoard ? 'unseen' : 'clipped'} translate={false}>
        {isBoard ? t('siteTitle') : <a href="#home">{t('siteTitle')}</a>}
      </h1>
      {isBoard && (
        <>
          <a class="icon" href="#games" aria-label={t('today')}>
            🏠
          </a>
          <a class="chip" href="#choose" title={t('chooseGame')}>
            <span class="clipped">{game ? titleOf(game) : t('chooseGame')}</span>
            <span aria-hidden="true">▾</span>
          </a>
        </>
      )}
      <a class="icon" href="#games" aria-label={t('handOver')}>
        🦊
      </a>
    </header>
  );
}
