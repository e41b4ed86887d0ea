import { type Numbers, zeros } from './numbers';

/** For a character's code point and a position, the words that have it there, in rising order. */
export type Occurrences = (code: number, position: number) => Int32Array;

/** One counting sort of all cells, after which each key's column costs only as much as the key is common. */
export function findOccurrences(cells: Numbers, length: number, codes: readonly number[]): Occurrences {
  const firstSlot = zeros(codes.reduce((most, code) => Math.max(most, code), 0) + 1);
  codes.forEach((code, index) => {
    firstSlot[code] = index * length;
  });
  // The count of slot n goes to n + 2, so that n + 1 is first its start and, once it is filled, its end.
  const bounds = zeros(codes.length * length + 2);
  count(cells, length, firstSlot, bounds);
  for (let slot = 2; slot < bounds.length; slot++) bounds[slot] += bounds[slot - 1];
  const words = fill(cells, length, firstSlot, bounds);
  return (code, position) => words.subarray(bounds[firstSlot[code] + position], bounds[firstSlot[code] + position + 1]);
}

function count(cells: Numbers, length: number, firstSlot: Int32Array, bounds: Int32Array): void {
  for (let start = 0; start < cells.length; start += length) {
    for (let position = 0; position < length; position++) bounds[firstSlot[cells[start + position]] + position + 2]++;
  }
}

function fill(cells: Numbers, length: number, firstSlot: Int32Array, bounds: Int32Array): Int32Array {
  const words = zeros(cells.length);
  for (let word = 0, start = 0; start < cells.length; word++, start += length) {
    for (let position = 0; position < length; position++) {
      words[bounds[firstSlot[cells[start + position]] + position + 1]++] = word;
    }
  }
  return words;
}
