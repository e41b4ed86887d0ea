// The outbox holds a client's latest moves in memory, and mirrors them in storage. Tabs share that storage, and a browser
// may show one tab another's write late, even under a lock. So no write is trusted to last: each tab merges what it
// reads with what it holds, and the copy of a move that has got further wins.
import type { Move } from '../../shared/games/types';
import type { WickedwordsError } from './error';
import { type DeviceStorage, parseStored } from './storage';

/** A move only ever goes forward through these stages. A refusal is `cleared` once the app has shown it. */
const STAGES = ['waiting', 'played', 'refused', 'cleared'] as const;
/** Answered moves are kept for a while, so that another tab learns what became of them. */
const ANSWERED_MOVES_KEPT = 100;

export type Refusal = Pick<WickedwordsError, 'code' | 'message' | 'status'>;

export interface OutboxEntry {
  /** The whole part puts the moves in order, and the random fraction keeps those of two tabs apart. */
  readonly id: number;
  readonly game: string;
  readonly move: Move;
  /** This is the earliest turn that the move may take. Once it has an answer, it is the turn that it was sent for. */
  readonly turn: number;
  /** The ID of the last move that was waiting when this one was made. */
  readonly after?: number;
  readonly stage: (typeof STAGES)[number];
  readonly error?: Refusal;
  /** This count rises with each change to the outbox. A clock could be set back. */
  readonly changed?: number;
}

export interface Outbox {
  readonly hasStorage: boolean;
  /** Gives one game's moves, oldest first. */
  movesOf(game: string): OutboxEntry[];
  add(made: Pick<OutboxEntry, 'game' | 'move' | 'turn' | 'after'>): OutboxEntry;
  /** Changes moves at once in memory, and soon afterwards in storage. */
  update(moves: readonly OutboxEntry[]): void;
  /** Reads what other tabs have saved, and saves what they lack. */
  sync(): Promise<void>;
  subscribe(listener: () => void): () => void;
  notify(): void;
}

export function createOutbox(storage?: DeviceStorage, storageKey = 'wickedwords.moves'): Outbox {
  const listeners = new Set<() => void>();
  let entries: readonly OutboxEntry[] = [];
  let lastSync = Promise.resolve();

  function notify(): void {
    for (const listener of listeners) listener();
  }

  function update(moves: readonly OutboxEntry[]): void {
    const changed = Math.max(0, ...entries.map((entry) => entry.changed ?? 0)) + 1;
    const stamped = moves.map((entry) => ({ ...entry, changed }));
    entries = merged(entries, stamped);
    void sync();
    notify();
  }

  function sync(): Promise<void> {
    // If storage is refused or full, play goes on with the moves in memory.
    if (storage) lastSync = lastSync.then(() => mergeWith(storage)).catch(() => undefined);
    return lastSync;
  }

  async function mergeWith(shared: DeviceStorage): Promise<void> {
    const stored = (await shared.getItem(storageKey)) ?? '[]';
    entries = merged(entries, entriesIn(stored));
    const text = JSON.stringify(entries);
    notify();
    if (text !== stored) await shared.setItem(storageKey, text);
  }

  /** This tab may have written over another's write unseen, and that tab may be gone. The event still has what it wrote. */
  function onOtherTabsWrite({ key, newValue }: StorageEvent): void {
    if (key === storageKey) entries = merged(entries, entriesIn(newValue));
    void sync();
  }

  return {
    hasStorage: storage !== undefined,
    movesOf: (game) => entries.filter((entry) => entry.game === game),
    add(made) {
      const id = Math.floor(entries[entries.length - 1]?.id ?? 0) + 1 + Math.random();
      const entry: OutboxEntry = { ...made, id, stage: 'waiting' };
      update([entry]);
      return entry;
    },
    update,
    sync,
    notify,
    subscribe(listener) {
      listeners.add(listener);
      globalThis.addEventListener?.('storage', onOtherTabsWrite);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) globalThis.removeEventListener?.('storage', onOtherTabsWrite);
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
  return trimmed([...byId.values()].sort((one, other) => one.id - other.id));
}

/** Of two equal copies, the later read wins. */
function isFurther(entry: OutboxEntry, known: OutboxEntry): boolean {
  return (STAGES.indexOf(entry.stage) - STAGES.indexOf(known.stage) || byChange(entry, known)) >= 0;
}

function byChange(one: OutboxEntry, other: OutboxEntry): number {
  return (one.changed ?? 0) - (other.changed ?? 0);
}

/** Drops the moves that were answered longest ago, except those from which a waiting move takes its turn. */
function trimmed(all: OutboxEntry[]): OutboxEntry[] {
  if (all.length <= ANSWERED_MOVES_KEPT) return all;
  const needed = all.flatMap(({ stage, id, after }) => (stage === 'waiting' ? [id, after] : []));
  const answered = all.filter(({ id }) => !needed.includes(id));
  const dropped = answered.sort(byChange).slice(0, -ANSWERED_MOVES_KEPT);
  return all.filter((entry) => !dropped.includes(entry));
}

function entriesIn(text: string | null): OutboxEntry[] {
  return [parseStored<OutboxEntry[]>(text) ?? []].flat().filter((entry) => entry?.id > 0 && entry.move?.kind);
}
