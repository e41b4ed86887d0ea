import type { CrissCrossGame, Step } from '../types';
import { slicesOf } from './slices';

const VOWELS = 'aeiou';
const VOWEL_IN_PLACE = 14;
const CONSONANT_IN_PLACE = 12;
const ELSEWHERE_IN_SLICE = 5;

/** The points for a guess at `word` from `start` to `end`, both included. */
export function computeValueForGuess(word: string, start: number, end: number, guess: string): number {
  const slice = word.slice(start, end + 1).toLowerCase();
  const letters = guess.toLowerCase();
  let points = 0;
  for (let position = 0; position < letters.length; position++) {
    const letter = letters[position];
    if (letter === slice[position]) points += VOWELS.includes(letter) ? VOWEL_IN_PLACE : CONSONANT_IN_PLACE;
    else if (slice.includes(letter)) points += ELSEWHERE_IN_SLICE;
  }
  return points;
}

export function stepsOf({ word, guesses }: CrissCrossGame): Step[] {
  const slices = slicesOf(word.length);
  return slices.map(([start, end], step) => {
    if (step >= guesses.length) return { start, end };
    const guess = guesses[step];
    if (step === slices.length - 1) return { start, end, guess };
    return { start, end, guess, points: computeValueForGuess(word, start, end, guess) };
  });
}
