// The one row above every screen: the way home, the game on the board, and who is playing.
import type { VNode } from 'preact';
import { addressOf, handOverFrom, isGamePlace } from '../store/address';
import { onBoard, questionOf } from '../store/state';
import { t } from '../text';
import { pictureOf, playerName } from '../wording';
import { titleOf } from './mode-wording';
import type { Props } from './props';

export function Header({ state }: Props): VNode {
  const { place } = state.visit;
  const game = onBoard(state)?.game;
  const isBoard = isGamePlace(place) && !questionOf(state);
  return (
    <header>
      <a class="icon" href="#today" aria-label={t('today')}>
        🏠
      </a>
      <h1 class={isBoard ? 'unseen' : 'clipped'} translate={false}>
        {t('siteTitle')}
      </h1>
      {isBoard && (
        <a class="chip" href="#choose" title={t('chooseGame')}>
          <span class="clipped">{game ? titleOf(game) : t('chooseGame')}</span>
          <span aria-hidden="true">▾</span>
        </a>
      )}
      <a class="icon" href={addressOf(handOverFrom(place))} aria-label={t('handOver')} title={playerName(state.saved)}>
        {pictureOf(state.saved)}
      </a>
    </header>
  );
}
