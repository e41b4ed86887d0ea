import { RULES } from './registry';
import type { Game, Move } from './types';

/** The number of moves accepted so far. */
export function turnOf(game: Game): number {
  return game.guesses.length + (game.resigned ? 1 : 0);
}

/** True if this very move was made at that turn, so that a request for it is a retry. */
export function wasPlayed(game: Game, turn: number, move: Move): boolean {
  if (turn >= turnOf(game)) return false;
  if (turn === game.guesses.length) return move.kind === 'resign';
  const played = game.guesses[turn];
  if ('hints' in game && game.hints.includes(played)) return move.kind === 'hint';
  if (move.kind !== 'guess') return false;
  const guess = RULES[game.mode].readGuess({ ...game, guesses: game.guesses.slice(0, turn) }, move.guess);
  return guess.ok && guess.value === played;
}
