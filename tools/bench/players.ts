import type { Bucket, Random } from '../../shared';
import { commonestKey, countHolders } from '../../shared/games/hangman/frequency';
import { partsAmong } from '../../shared/games/hangman/lookahead';
import { pick } from '../../shared/random';
import type { Words } from '../../shared/words/bitset';

type Player = (words: Words, bucket: Bucket, guesses: readonly string[], random: Random) => string;

function possibleKeys(words: Words, bucket: Bucket, guesses: readonly string[]): string[] {
  const holders = countHolders(words, bucket);
  return bucket.keys.filter((key, number) => number > 0 && holders[number] > 0 && !guesses.includes(key));
}

function minimising(costOf: (groupSizes: number[]) => number): Player {
  return (words, bucket, guesses) =>
    possibleKeys(words, bucket, guesses)
      .map((key) => ({ key, cost: costOf(partsAmong(words, bucket, key).map((part) => part.count)) }))
      .reduce((best, other) => (other.cost < best.cost ? other : best)).key;
}

/** Each knows the list. Nemesis models only the first. */
export const PLAYERS: Record<string, Player> = {
  'Commonest letter': commonestKey,
  'Most information': minimising((sizes) => sizes.reduce((sum, size) => sum + size * Math.log2(size), 0)),
  'Smallest worst group': minimising((sizes) => Math.max(...sizes)),
  'English order': (words, bucket, guesses) => {
    const possible = possibleKeys(words, bucket, guesses);
    return [...'etaoinshrdlcumwfgypbvkjxqz'].find((letter) => possible.includes(letter)) ?? possible[0];
  },
  'A letter of a random word': (words, bucket, guesses, random) =>
    pick(possibleKeys(Int32Array.of(pick(words, random)), bucket, guesses), random),
};
