import type { FieldsIn, SchemaTools } from '../fields';
import type { StateWithWord } from '../rules';

export const crissCrossFields = ({ v, count, described }: SchemaTools) => ({
  score: count,
  steps: described(
    'Positions count from 0, and both ends are included.',
    v.array(v.strictObject({ start: count, end: count, guess: v.optional(v.string()), points: v.optional(count) })),
  ),
});

export type CrissCrossFields = FieldsIn<typeof crissCrossFields>;
export type Step = CrissCrossFields['steps'][number];

/** A slice's positions count from 0, and both ends are included. */
export type Slice = readonly [start: number, end: number];

// biome-ignore format: one row for each length
const SLICES: Readonly<Record<number, readonly Slice[]>> = {
  6: [[0, 1], [2, 4], [2, 4], [3, 5], [2, 5], [0, 5]],
  7: [[0, 1], [1, 2], [4, 6], [2, 5], [3, 6], [2, 6], [0, 6]],
  8: [[0, 1], [1, 3], [4, 7], [3, 5], [3, 6], [5, 7], [2, 7], [0, 7]],
  9: [[0, 1], [1, 3], [4, 7], [3, 5], [3, 6], [5, 7], [3, 7], [2, 8], [0, 8]],
};

export const CRISS_CROSS_LENGTHS: readonly number[] = Object.keys(SLICES).map(Number);

/** Returns the slice to guess at each step. The last slice is the whole word. */
export function slicesOf(length: number): readonly Slice[] {
  if (!CRISS_CROSS_LENGTHS.includes(length)) throw new RangeError('Criss-Cross words have 6 to 9 letters.');
  return SLICES[length];
}

const VOWELS = 'aeiou';
const VOWEL_IN_PLACE = 14;
const CONSONANT_IN_PLACE = 12;
const ELSEWHERE_IN_SLICE = 5;

/** Scores a guess at the slice of `word` from `start` to `end`, with both ends included. */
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

export function stepsOf({ word, guesses }: StateWithWord): Step[] {
  const slices = slicesOf(word.length);
  return slices.map(([start, end], step) => {
    if (step >= guesses.length) return { start, end };
    const guess = guesses[step];
    if (step === slices.length - 1) return { start, end, guess };
    return { start, end, guess, points: computeValueForGuess(word, start, end, guess) };
  });
}
