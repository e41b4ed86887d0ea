import type { GameAnswer } from '../../http';
import { boardOf } from '../modes';
import { titleOf } from '../modes/titles';
import { linkTo, routeOfGame, SITE } from '../platform';
import { t } from '../text';

/**
 * Tells how a game went, and names no letter. The link opens the same daily or challenge. Any other game's own address
 * would show its word, so that link leads to a new game.
 */
export function shareText(game: GameAnswer): string {
  const { verdict, trail } = boardOf(game);
  const lines = [
    `${SITE.title} · ${titleOf(game)}`,
    game.status === 'won' ? verdict(game) : t('shareLost'),
    trail(game),
    linkTo(game.daily || game.challenge ? routeOfGame(game) : { kind: 'home' }),
  ];
  return lines.filter(Boolean).join('\n');
}
