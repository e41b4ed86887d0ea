import type { System } from '../ports';

export const DAY_SECONDS = 86_400;

export const DAYS_KEPT = { game: 30, challenge: 365, player: 365, history: 365, room: 90, member: 365 };

/** Returns the expiry time, in Unix seconds, for an item that is written now. */
export function expiryOf(kind: keyof typeof DAYS_KEPT, system: System): number {
  return Math.floor(system.now() / 1000) + DAYS_KEPT[kind] * DAY_SECONDS;
}

export function timestamp(seconds: number): string {
  return `${new Date(seconds * 1000).toISOString().slice(0, -'.000Z'.length)}Z`;
}
