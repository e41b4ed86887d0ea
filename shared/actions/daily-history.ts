// Each list and mode has a history item, which holds the secret order of its entries and its recent dailies.
import type { DailyMode } from '../games/types';
import type { DailyHistory } from '../items';
import type { Ports, System } from '../ports';
import { expiryOf } from './expiry';

/** A history remembers at most this many dailies, by three characters each, so that it stays under 2 KB. */
export const MAX_RECENT = 500;
const DIGEST_LENGTH = 3;

export interface Daily {
  readonly date: string;
  readonly mode: DailyMode;
  readonly list: string;
}

/** A history that was never saved has version 0. */
export async function readHistory({ store, system }: Ports, { mode, list }: Daily): Promise<DailyHistory> {
  const id = `${mode}#${list}`;
  const stored = await store.read('history', id);
  return stored ?? { id, version: 0, expiresAt: 0, seed: system.newId(), cursor: 0, recent: '', chosen: {} };
}

/** Returns false if another request has saved the history since it was read. */
export function saveHistory({ store, system }: Ports, history: DailyHistory): Promise<boolean> {
  const next = { ...history, version: history.version + 1, expiresAt: expiryOf('history', system) };
  return history.version === 0 ? store.create('history', next) : store.replace('history', next);
}

/** Adds a daily as the newest of the recent ones, and keeps `count` of them. */
export function withRecent(history: DailyHistory, identity: string, count: number, system: System): DailyHistory {
  return { ...history, recent: (history.recent + digestOf(identity, system)).slice(-count * DIGEST_LENGTH) };
}

/** Returns 0 for a daily that is not recent. The more recent a daily is, the higher its number. */
export function recencyOf(identity: string, { recent }: DailyHistory, system: System): number {
  const digest = digestOf(identity, system);
  let count = recent.length / DIGEST_LENGTH;
  while (count > 0 && !recent.endsWith(digest, count * DIGEST_LENGTH)) count--;
  return count;
}

function digestOf(identity: string, system: System): string {
  return system.digest(identity).slice(0, DIGEST_LENGTH);
}
