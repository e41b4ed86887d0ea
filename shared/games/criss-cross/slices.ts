/** Positions from 0, both ends included. */
export type Slice = readonly [start: number, end: number];

// biome-ignore format: one row for each length
const SLICES: Readonly<Record<number, readonly Slice[]>> = {
  6: [[0, 1], [2, 4], [2, 4], [3, 5], [2, 5], [0, 5]],
  7: [[0, 1], [1, 2], [4, 6], [2, 5], [3, 6], [2, 6], [0, 6]],
  8: [[0, 1], [1, 3], [4, 7], [3, 5], [3, 6], [5, 7], [2, 7], [0, 7]],
  9: [[0, 1], [1, 3], [4, 7], [3, 5], [3, 6], [5, 7], [3, 7], [2, 8], [0, 8]],
};

export const CRISS_CROSS_LENGTHS: readonly number[] = Object.keys(SLICES).map(Number);

/** One slice for each step. The last is the whole word. */
export function slicesOf(length: number): readonly Slice[] {
  if (!CRISS_CROSS_LENGTHS.includes(length)) throw new RangeError('Criss-Cross words have 6 to 9 letters.');
  return SLICES[length];
}
