import type { GameAnswer, Mode } from '../http';

export const MODES: Readonly<Record<Mode, { name: string; about: string }>> = {
  classic: { name: 'Classic', about: 'One word, chosen fairly.' },
  wicked: { name: 'Wicked', about: 'It has not picked a word, and it dodges every guess.' },
  nemesis: { name: 'Nemesis', about: 'It thinks ahead to make you miss. It never lies.' },
  'criss-cross': { name: 'Criss-Cross', about: 'Guess a slice at a time. The points are your only clue.' },
};

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const SPOKEN: Readonly<Record<string, string>> = { _: 'blank', ' ': 'space', '-': 'hyphen', "'": 'apostrophe' };

export function spoken(pattern: string): string {
  return [...pattern].map((character) => SPOKEN[character] ?? character).join(', ');
}

/** What a screen reader says after each move. */
export function announcement(game: GameAnswer): string {
  if (game.status !== 'playing') return `You ${game.status}. The word was ${game.word}.`;
  if (game.mode === 'criss-cross') {
    const last = game.steps[game.turn - 1];
    const { start, end } = game.steps[game.turn];
    return `${last ? `${last.guess}: ${counted(last.points ?? 0, 'point')}. ` : ''}Guess letters ${start + 1} to ${end + 1}.`;
  }
  const last = game.guesses.at(-1);
  const result = last
    ? `${last}: ${game.missed.includes(last) ? 'miss' : 'hit'}.`
    : `${counted(game.length, 'character')}.`;
  return `${result} ${spoken(game.pattern)}. ${counted(game.chancesLeft, 'chance')} left.`;
}
