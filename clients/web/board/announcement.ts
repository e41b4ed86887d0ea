import type { GameAnswer } from '../../http';
import { boardOf } from '../modes';
import { titleOf } from '../modes/titles';
import { t } from '../text';

/** What a screen reader says at the start and after each move. */
export function announcement(game: GameAnswer): string {
  const { status, word = '', spelling = word, meaning, clue, turn } = game;
  const sentences =
    status === 'playing'
      ? [turn === 0 && `${titleOf(game)}.`, turn === 0 && clue && t('saidClue', { clue }), boardOf(game).announce(game)]
      : [t(status === 'won' ? 'saidWon' : 'saidLost', { word: spelling }), meaning];
  return sentences.filter(Boolean).join(' ');
}
