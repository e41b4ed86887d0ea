// The outbox holds a client's latest moves in memory, and mirrors them in storage. Tabs share that storage, and a browser
// may show one tab another's write late, even under a lock. So no write is trusted to last: each tab merges what it
// reads with what it holds, and the copy of a move that has got further wins.
import type { Move } from '../../shared/games/types';
import type { ErrorCode } from './error';
import type { DeviceStorage } from './storage';

/** A move only ever goes forward through these stages. A refusal is `cleared` once the app has shown it. */
const STAGES = ['waiting', 'played', 'refused', 'cleared'] as const;
const STORAGE_KEY = 'wickedwords.moves';
/** Answered moves are kept for a while, so that another tab learns what became of them. */
const ANSWERED_MOVES_KEPT = 100;

export interface OutboxEntry {
  /** The whole part puts the moves in order, and the random fraction keeps those of two tabs apart. */
  readonly id: number;
  readonly game: string;
  readonly move: Move;
  /** The backend plays a turn once, so any tab may send the move again after any failure. */
  readonly turn: number;
  readonly stage: (typeof STAGES)[number];
  readonly error?: { readonly code: ErrorCode; readonly message: string; readonly status?: number };
}

export interface Outbox {
  readonly hasStorage: boolean;
  /** Gives one game's moves, oldest first. */
  movesOf(game: string): OutboxEntry[];
  add(game: string, move: Move, turn: number): OutboxEntry;
  /** Changes moves at once in memory, and soon afterwards in storage. */
  update(changed: readonly OutboxEntry[]): void;
  /** Reads what other tabs have saved, and saves what they lack. */
  sync(): Promise<void>;
  subscribe(listener: () => void): () => void;
  notify(): void;
}

export function createOutbox(storage?: DeviceStorage): Outbox {
  const listeners = new Set<() => void>();
  let entries: readonly OutboxEntry[] = [];
  let lastSync = Promise.resolve();

  function notify(): void {
    for (const listener of listeners) listener();
  }

  function update(changed: readonly OutboxEntry[]): void {
    entries = merged(entries, changed);
    void sync();
    notify();
  }

  function sync(): Promise<void> {
    // If storage is refused or full, play goes on with the moves in memory.
    if (storage) lastSync = lastSync.then(() => mergeWith(storage)).catch(() => undefined);
    return lastSync;
  }

  async function mergeWith(shared: DeviceStorage): Promise<void> {
    const stored = (await shared.getItem(STORAGE_KEY)) ?? '[]';
    entries = merged(entries, parseEntries(stored));
    const text = JSON.stringify(entries);
    notify();
    if (text !== stored) await shared.setItem(STORAGE_KEY, text);
  }

  return {
    hasStorage: storage !== undefined,
    movesOf: (game) => entries.filter((entry) => entry.game === game),
    add(game, move, turn) {
      const id = Math.floor(entries[entries.length - 1]?.id ?? 0) + 1 + Math.random();
      const entry: OutboxEntry = { id, game, move, turn, stage: 'waiting' };
      update([entry]);
      return entry;
    },
    update,
    sync,
    notify,
    subscribe(listener) {
      listeners.add(listener);
      // A browser sends this event when another tab has written to storage.
      globalThis.addEventListener?.('storage', sync);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) globalThis.removeEventListener?.('storage', sync);
      };
    },
  };
}

/** The result is the same in whichever order tabs merge, so they end with the same moves and stop writing. */
function merged(held: readonly OutboxEntry[], others: readonly OutboxEntry[]): OutboxEntry[] {
  const byId = new Map<number, OutboxEntry>();
  for (const entry of [...held, ...others]) {
    const known = byId.get(entry.id);
    if (!known || isFurther(entry, known)) byId.set(entry.id, entry);
  }
  const all = [...byId.values()].sort((one, other) => one.id - other.id);
  let surplus = all.filter(({ stage }) => stage !== 'waiting').length - ANSWERED_MOVES_KEPT;
  return all.filter(({ stage }) => stage === 'waiting' || surplus-- <= 0);
}

/** A turn only ever falls, which it does when an earlier move is refused. Of two equal copies, the later read wins. */
function isFurther(entry: OutboxEntry, known: OutboxEntry): boolean {
  return (STAGES.indexOf(entry.stage) - STAGES.indexOf(known.stage) || known.turn - entry.turn) >= 0;
}

/** A corrupt value counts as empty, so that the next write replaces it. */
function parseEntries(text: string): OutboxEntry[] {
  try {
    return JSON.parse(text).filter((entry: OutboxEntry) => entry.id > 0 && entry.move.kind);
  } catch {
    return [];
  }
}
