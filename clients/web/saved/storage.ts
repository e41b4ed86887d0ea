// The page keeps JSON values in localStorage. A component that reads one is drawn again when any tab writes.
import { signal } from '@preact/signals';
import { parseStored } from '../../http/storage';

export const PREFIX = 'wickedwords.';

export type SafeStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & { keys(): string[] };

/** A browser may refuse storage, or run out of it. What it will not take is kept in memory, so play goes on. */
export function safeStorage(open: () => Storage): SafeStorage {
  const unwritten = new Map<string, string>();

  function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(open());
    } catch {
      return undefined;
    }
  }

  return {
    getItem: (key) => unwritten.get(key) ?? attempt((storage) => storage.getItem(key)) ?? null,
    setItem(key, value) {
      unwritten.set(key, value);
      attempt((storage) => {
        storage.setItem(key, value);
        unwritten.delete(key);
      });
    },
    removeItem(key) {
      unwritten.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    keys: () => [...new Set([...(attempt(Object.keys) ?? []), ...unwritten.keys()])],
  };
}

export const deviceStorage = safeStorage(() => localStorage);

const writes = signal(0);
addEventListener('storage', () => writes.value++);

export function read<Value>(key: string): Value | undefined {
  writes.value;
  return parseStored(deviceStorage.getItem(PREFIX + key));
}

/** A value of undefined removes the key. */
export function write(key: string, value: unknown): void {
  if (value === undefined) deviceStorage.removeItem(PREFIX + key);
  else deviceStorage.setItem(PREFIX + key, JSON.stringify(value));
  writes.value = writes.peek() + 1;
}

export function keysMatching(pattern: string): string[] {
  writes.value;
  const expression = new RegExp(`^${pattern}`);
  const own = deviceStorage.keys().filter((key) => key.startsWith(PREFIX));
  return own.map((key) => key.slice(PREFIX.length)).filter((key) => expression.test(key));
}

/** Gives a key to another owner, who is named by the part before its first dot. */
export function transfer(key: string, owner: string): void {
  write(key.replace(/^[^.]+/, owner), read(key));
  write(key, undefined);
}
