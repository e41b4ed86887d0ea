import type { StoredGame } from '../items';
import type { Ports } from '../ports';

/** No ID that a caller can send begins like this, since it is longer than 22 characters. */
const SIGNED_IN = 'subject:';

/** The ID of the signed-in caller's player. It is a digest, since a subject can be an email address. */
export function signedInPlayer({ subject, system }: Ports): string | undefined {
  return subject && SIGNED_IN + system.digest(subject);
}

/** Behind a sign-in, knowing a game's ID is not enough. */
export function belongsToAnother(ports: Ports, { ticket }: StoredGame): boolean {
  return Boolean(ports.subject && ticket?.player.startsWith(SIGNED_IN) && ticket.player !== signedInPlayer(ports));
}
