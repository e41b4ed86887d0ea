import type { HangmanView } from '../../shared/games/types';
import { printable } from '../../shared/words/text';
import type { Screen } from './screen';

/** Plays one guess. It gives the new view, or the reason why the guess was refused. */
export type Guess = (typed: string) => Promise<HangmanView | string> | HangmanView | string;

/** Asks for guesses until the game is over, and then says how it ended. */
export async function playRounds(screen: Screen, first: HangmanView, guess: Guess): Promise<void> {
  const { green, red, yellow } = screen.colours;
  let view = first;
  if (view.clue) screen.aside(`Clue: ${view.clue}`);
  while (view.status === 'playing') {
    screen.print(round(view, screen));
    const played = await guess(await screen.ask('Enter your guess: '));
    if (typeof played === 'string') screen.aside(yellow(played));
    else view = played;
    const groups = (view === played && view.debug?.groups) || [];
    screen.print(groups.map(({ pattern, count }) => `${pattern}:${count}\n`).join(''));
  }
  if (view.status === 'won') {
    screen.print(green(`You guessed the word: ${view.word}`));
    if (view.spelling) screen.aside(`Spelling: ${view.spelling}`);
  } else {
    screen.print(red(`You lost after ${view.missed.length} wrong guesses.`));
    screen.aside(`The word was: ${view.spelling ?? view.word}`);
  }
  if (view.meaning) screen.aside(`Meaning: ${view.meaning}`);
}

function round({ debug, candidates, pattern, missed, chancesLeft }: HangmanView, { colours }: Screen): string {
  const wordsLeft = debug ? `${debug.wordsLeft} words left.\n` : '';
  const words = candidates ? `Words that fit: ${printable(candidates.join(', '))}\n` : '';
  return `${wordsLeft}${words}${colours.bold(pattern)}\nmissed letters: ${colours.red(missed.join(' '))} (${chancesLeft} chances left)`;
}
