// A write-through cache of JSON values over localStorage, so that a change costs one read and one write.

export type BrowserStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export interface CachedStorage {
  /** Reads one key from storage, and renews its cached value. */
  get<Value>(key: string): Value | undefined;
  /** A value of undefined removes the key. */
  set(key: string, value: unknown): void;
  /** Reads from storage every key, or those that start with a prefix. */
  reload(prefix?: string): void;
  /** Gives a cached value, without reading storage. */
  peek<Value>(key: string): Value | undefined;
  /** Gives the cached values whose keys match a regular expression, without reading storage. */
  matching<Value>(pattern: string): { key: string; value: Value }[];
}

const PREFIX = 'wickedwords.';
/** The client that plays on the device keeps its own items under this prefix. */
const DEVICE_PREFIX = 'wickedwords.local.';

export function cachedStorage(storage: BrowserStorage | undefined): CachedStorage {
  const values = new Map<string, unknown>();
  // A browser may refuse storage, or run out of it. These keys then live only in the cache, so play goes on.
  const unwritten = new Set<string>();

  function peek<Value>(key: string): Value | undefined {
    return values.get(key) as Value | undefined;
  }

  function get<Value>(key: string): Value | undefined {
    if (!unwritten.has(key)) values.set(key, readStored(key));
    return peek(key);
  }

  function readStored(key: string): unknown {
    try {
      return JSON.parse(storage?.getItem(PREFIX + key) ?? '') ?? undefined;
    } catch {
      return undefined;
    }
  }

  function set(key: string, value: unknown): void {
    values.set(key, value);
    unwritten.add(key);
    if (!storage) return;
    try {
      if (value === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, JSON.stringify(value));
      unwritten.delete(key);
    } catch {}
  }

  function reload(prefix = ''): void {
    for (const key of values.keys()) if (key.startsWith(prefix) && !unwritten.has(key)) values.delete(key);
    const keys = Array.from({ length: storage?.length ?? 0 }, (_, index) => storage?.key(index) ?? '');
    for (const key of keys) {
      if (key.startsWith(PREFIX + prefix) && !key.startsWith(DEVICE_PREFIX)) get(key.slice(PREFIX.length));
    }
  }

  function matching<Value>(pattern: string): { key: string; value: Value }[] {
    const expression = new RegExp(pattern);
    return [...values].flatMap(([key, value]) => (value && expression.test(key) ? { key, value: value as Value } : []));
  }

  return { get, set, reload, peek, matching };
}
