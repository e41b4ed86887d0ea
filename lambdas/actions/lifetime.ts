import type { System } from '../ports';

const DAYS = { game: 30, challenge: 365 };

/** The expiry, in seconds, of an item that is written now. */
export function expiryOf(kind: keyof typeof DAYS, system: System): number {
  return Math.floor(system.now() / 1000) + DAYS[kind] * 86_400;
}
