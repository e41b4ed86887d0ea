import type { System } from '../ports';

/** Hashes text to a non-negative integer below 2^31. */
export function hashOf({ digest }: System, text: string): number {
  return [...digest(text)].reduce((number, character) => (number * 131 + character.charCodeAt(0)) % (2 ** 31 - 1), 0);
}
