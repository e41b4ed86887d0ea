import type { System } from '../ports';

/** Hashes text to a non-negative integer below 2^31. */
export function hashOf({ digest }: System, text: string): number {
  let hash = 0;
  for (const character of digest(text)) hash = (hash * 131 + character.charCodeAt(0)) % (2 ** 31 - 1);
  return hash;
}
