import type { Cache } from '../../shared/ports';

export interface SizedCache<Value> extends Cache<Value> {
  set(key: string, value: Value, size?: number): void;
}

/**
 * Creates a least-recently-used (LRU) cache with a limit on its total size. The newest entry is always kept. A Map
 * iterates in insertion order, so its first key is the one to evict. The `lru-cache` package would slow a cold start.
 */
export function lruCache<Value>(maxSize: number): SizedCache<Value> {
  const entries = new Map<string, { value: Value; size: number }>();
  let total = 0;

  function evict(key: string): void {
    total -= entries.get(key)?.size ?? 0;
    entries.delete(key);
  }

  function set(key: string, value: Value, size = 1): void {
    evict(key);
    entries.set(key, { value, size });
    total += size;
    for (const oldest of entries.keys()) {
      if (total <= maxSize || oldest === key) break;
      evict(oldest);
    }
  }

  function get(key: string): Value | undefined {
    const entry = entries.get(key);
    if (entry) set(key, entry.value, entry.size);
    return entry?.value;
  }

  return { get, set, delete: evict };
}
