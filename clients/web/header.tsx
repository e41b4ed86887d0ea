// The one row above every screen: the way home, the game on the board, and who is playing.
import type { VNode } from 'preact';
import type { GameAnswer } from '../http';
import { titleOf } from './modes/titles';
import { SITE } from './platform';
import { hasHadSeveralPlayers } from './players/actions';
import { currentProfile, isAskingWho } from './players/tab';
import { t } from './text';
import { pictureOf, playerName } from './ui';

export function Header({ game }: { game?: GameAnswer }): VNode {
  const { details } = currentProfile();
  return (
    <header>
      {!isAskingWho.value && (
        <a class="icon" href="#today" aria-label={t('today')}>
          🏠
        </a>
      )}
      <h1 class={game ? 'unseen' : 'clipped'} translate={false}>
        {SITE.title}
      </h1>
      {game && (
        <a class="chip" href="#choose" title={t('chooseGame')}>
          <span class="clipped">{titleOf(game)}</span>
          <span aria-hidden="true">▾</span>
        </a>
      )}
      {!isAskingWho.value && (
        <div class="player">
          {(details.name || hasHadSeveralPlayers()) && (
            <bdi class="clipped" translate={false}>
              {playerName(details)}
            </bdi>
          )}
          <a class="icon" href="#players" aria-label={t('switchPlayer')} title={t('switchPlayer')}>
            {pictureOf(details)}
          </a>
        </div>
      )}
    </header>
  );
}
