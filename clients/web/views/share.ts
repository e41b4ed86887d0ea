import type { GameAnswer } from '../../http';
import { boardOf } from '../modes';
import { type Place, placeOf } from '../store/address';
import { t } from '../text';
import { titleOf } from './mode-wording';

/**
 * Tells how a game went, and names no letter. The link opens the same daily or challenge. Any other game's own address
 * would show its word, so that link leads to a new game.
 */
export function shareText(game: GameAnswer, linkTo: (place: Place) => string): string {
  const { praise, trail } = boardOf(game);
  const lines = [
    `${t('siteTitle')} · ${titleOf(game)}`,
    game.status === 'won' ? praise(game) : t('shareLost'),
    trail(game),
    linkTo(game.daily || game.challenge ? placeOf(game) : { kind: 'home' }),
  ];
  return lines.filter(Boolean).join('\n');
}
