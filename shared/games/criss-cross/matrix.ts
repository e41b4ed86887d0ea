import { slicesOf } from './steps';

/** Draws one row of the guess matrix, with a star at each position of the step's slice. Steps count from 1. */
export function createGuessLine(guessNo: number, length: number): string {
  const slice = slicesOf(length)[guessNo - 1];
  if (!slice) throw new RangeError(`A word of ${length} letters has the guesses 1 to ${length}.`);
  const [start, end] = slice;
  return row(`Guess ${guessNo}`, length, (position) => (position >= start && position <= end ? '*' : '-'));
}

/** Draws the earlier rows with their points, and then the current row. The text has no trailing line break. */
export function displayGuessMatrix(guessNo: number, length: number, scores: readonly number[]): string {
  const current = createGuessLine(guessNo, length);
  if (scores.length < guessNo - 1) throw new RangeError(`Guess ${guessNo} needs ${guessNo - 1} earlier scores.`);
  const heading = row(' '.repeat('Guess 1'.length), length, (position) => String(position + 1));
  const earlier = scores
    .slice(0, guessNo - 1)
    .map((points, step) => `${createGuessLine(step + 1, length)}   ${points} Points`);
  const rule = '-'.repeat(heading.length + 1);
  return [heading, ...earlier, current].map((line) => `${line}\n${rule}`).join('\n');
}

function row(label: string, length: number, cell: (position: number) => string): string {
  return `${label} | ${Array.from({ length }, (_, position) => cell(position)).join(' | ')} |`;
}
