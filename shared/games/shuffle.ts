const SHUFFLE_ROUNDS = 6;

/**
 * Maps an index below `size` to its place in a pseudorandom permutation, without building the whole permutation. It
 * uses a Feistel network with cycle walking: a result that is out of range is permuted again.
 */
export function shuffledPlace(place: number, size: number, seededHash: (text: string) => number): number {
  const side = Math.ceil(Math.sqrt(size));
  let [row, column] = [Math.floor(place / side), place % side];
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    [row, column] = [column, (row + seededHash(`${round} ${column}`)) % side];
  }
  const landed = row * side + column;
  return landed < size ? landed : shuffledPlace(landed, size, seededHash);
}
