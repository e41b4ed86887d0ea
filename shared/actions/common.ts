// What the actions share: finding an item by its ID, how long one lasts, and how a game is shown.
import type { GameAnswer } from '../api/types';
import { viewGame, viewNeedsBucket } from '../games/engine';
import type { Stored, StoredGame } from '../items';
import { MAX_GROUPS_SHOWN } from '../limits';
import { accept, type Outcome, type Refusal, refuse } from '../outcome';
import type { Ports, System } from '../ports';

export const DAY_SECONDS = 86_400;

const ID = /^[\w-]{22}$/;
const DAYS_KEPT = { game: 30, challenge: 365, player: 365, history: 365 };
/** No ID that a caller can send begins like this, since it is longer than 22 characters. */
const SIGNED_IN = 'subject:';

type Findable = 'game' | 'challenge' | 'player';

export function notFound<Of extends Findable>(kind: Of): Refusal<`${Of}_not_found`> {
  return refuse(
    `${kind}_not_found`,
    `No ${kind} has this ID, or it has expired. Check the ID, or start a new ${kind}.`,
  );
}

/** What cannot be an ID costs no read. */
export async function find<Of extends Findable>(
  { store }: Ports,
  kind: Of,
  id: string,
): Promise<Outcome<Stored[Of], `${Of}_not_found`>> {
  const item = ID.test(id) ? await store.read(kind, id) : undefined;
  return item ? accept(item) : notFound(kind);
}

export async function findGame(ports: Ports, id: string): Promise<Outcome<StoredGame, 'game_not_found'>> {
  const found = await find(ports, 'game', id);
  return found.ok && isAnothers(ports, found.value) ? notFound('game') : found;
}

export async function findChallenge(
  ports: Ports,
  id: string,
): Promise<Outcome<Stored['challenge'], 'challenge_not_found'>> {
  const found = await find(ports, 'challenge', id);
  return found.ok && found.value.isDeleted ? notFound('challenge') : found;
}

/** The ID of the signed-in caller's player. It is a digest, since a subject can be an email address. */
export function signedInPlayer({ subject, system }: Ports): string | undefined {
  return subject && SIGNED_IN + system.digest(subject);
}

/** Behind a sign-in, knowing a game's ID is not enough. */
export function isAnothers(ports: Ports, { ticket }: StoredGame): boolean {
  return Boolean(ports.subject && ticket?.player.startsWith(SIGNED_IN) && ticket.player !== signedInPlayer(ports));
}

/** The expiry, in seconds, of an item that is written now. */
export function expiryOf(kind: keyof typeof DAYS_KEPT, system: System): number {
  return Math.floor(system.now() / 1000) + DAYS_KEPT[kind] * DAY_SECONDS;
}

export function timestamp(seconds: number): string {
  return new Date(seconds * 1000).toISOString().replace(/\.\d+Z/, 'Z');
}

/** About what DynamoDB counts for a value, and seldom less. */
export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** A whole number that follows from the text and looks random. */
export function scramble({ digest }: System, text: string): number {
  return [...digest(text)].reduce((number, character) => (number * 131 + character.charCodeAt(0)) % (2 ** 31 - 1), 0);
}

/** Built field by field, so that neither the word nor the player's ID can slip out. */
export async function answerOf({ lists }: Ports, stored: StoredGame): Promise<GameAnswer> {
  const { id, list, daily, challenge, game } = stored;
  const bucket = viewNeedsBucket(game) ? await lists.bucket(stored.bucket as string) : undefined;
  const view = viewGame(game, bucket, MAX_GROUPS_SHOWN);
  return { id, list, daily, challenge, ...view, expiresAt: timestamp(stored.expiresAt) };
}
