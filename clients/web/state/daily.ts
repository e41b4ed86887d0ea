import type { GameAnswer } from '../../http';
import { load, save } from './storage';

const DAY = 86_400_000;

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}

export function recordDaily({ daily, status }: GameAnswer): void {
  if (!daily || status !== 'won') return;
  const streak = load('streak');
  const gap = streak ? daysBetween(streak.lastWon, daily) : Infinity;
  if (gap > 0) save('streak', { lastWon: daily, days: streak && gap === 1 ? streak.days + 1 : 1 });
}

/** The days in a row, up to this game's, on which a daily was won. */
export function streakAt(date: string): number {
  const streak = load('streak');
  return streak && streak.lastWon >= date ? streak.days : 0;
}

/** Tells how it went, and names no letter. */
export function shareText(game: GameAnswer): string {
  const mark = (guess: string): string => {
    if (game.mode === 'criss-cross' || game.missed.includes(guess)) return '✖️';
    return game.hints.includes(guess) ? '💡' : '🟩';
  };
  const how = game.mode === 'criss-cross' ? `Criss-Cross, ${game.score} points` : game.guesses.map(mark).join('');
  return `wickedwords ${game.daily}: ${game.status}\n${how}\n${location.origin}${location.pathname}`;
}
