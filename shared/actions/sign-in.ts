import type { StoredGame } from '../items';
import type { Ports } from '../ports';

/** This prefix makes a signed-in player's ID longer than 22 characters, so no ID that a caller sends can match it. */
const SIGNED_IN = 'subject:';

/** A token's `sub` is unique only among its issuer's users, so a subject has both. */
export function subjectFrom(issuer: unknown, sub: unknown): string {
  return JSON.stringify([issuer, sub]);
}

/** Returns the signed-in caller's player ID. The subject is hashed because it can be an email address. */
export function signedInPlayer({ subject, system }: Ports): string | undefined {
  return subject && SIGNED_IN + system.digest(subject);
}

/** A signed-in player's game is hidden from other signed-in callers, even if they know its ID. */
export function belongsToAnother(ports: Ports, { ticket }: StoredGame): boolean {
  return Boolean(ports.subject && ticket?.player.startsWith(SIGNED_IN) && ticket.player !== signedInPlayer(ports));
}
