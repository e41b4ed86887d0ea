import type { GameAnswer } from '../../http';
import { type Dodge, load, save } from './storage';

export function dodgesOf(game: GameAnswer): readonly Dodge[] {
  const saved = load('dodges');
  return saved?.gameId === game.id ? saved.dodges : [];
}

export function recordDodge(game: GameAnswer): void {
  if (game.mode === 'criss-cross' || !game.debug?.groups.length) return;
  const { pattern, guesses, debug } = game;
  const turn = guesses.length;
  const earlier = dodgesOf(game).filter((dodge) => dodge.turn < turn);
  const dodge = { turn, guess: guesses[turn - 1], pattern, wordsLeft: debug.wordsLeft, groups: debug.groups };
  save('dodges', { gameId: game.id, dodges: [...earlier, dodge] });
}
