import type { GameAnswer } from '../../http';
import { boardOf } from '../modes';
import { titleOf } from './mode-wording';

/** What a screen reader says at the start and after each move. */
export function announcement(game: GameAnswer): string {
  const { status, word, meaning, clue, turn } = game;
  if (status !== 'playing') return `You ${status}. The word was ${word}${meaning ? `: ${meaning}` : ''}.`;
  const opening = turn > 0 ? '' : `${titleOf(game)}. ${clue ? `Clue: ${clue}. ` : ''}`;
  return opening + boardOf(game).announce(game);
}
