import type { System } from '../ports';

/** A whole number that follows from the text and looks random. */
export function hashOf({ digest }: System, text: string): number {
  return [...digest(text)].reduce((number, character) => (number * 131 + character.charCodeAt(0)) % (2 ** 31 - 1), 0);
}
