import { type Expiring, ITEM_FORMAT, type Item, type Kind, type Stored } from '../../shared/items';
import { StorageError, type Store } from '../../shared/ports';

/** As `localStorage` and React Native's AsyncStorage are. */
export interface DeviceStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

const PREFIX = 'wickedwords.local.';
/** Storage cannot list its keys, so indexes do. There are several, so that each stays quick to rewrite. */
const INDEXES = 32;

/** For each item, the time until which it need not be looked at. */
type Index = Record<string, number>;

export function memoryStorage(): DeviceStorage {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key),
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
}

export function deviceStore(storage: DeviceStorage, now: () => number): Store {
  const load = <Value>(key: string): Promise<Value | undefined> =>
    guarded(async () => JSON.parse((await storage.getItem(PREFIX + key)) ?? 'null') ?? undefined);
  const save = (key: string, value: object): Promise<unknown> =>
    guarded(() => storage.setItem(PREFIX + key, JSON.stringify(value)));
  const remove = (key: string): Promise<unknown> => guarded(() => storage.removeItem(PREFIX + key));
  const hasPassed = (seconds: number): boolean => seconds * 1000 <= now();
  let nextSweep = 0;

  async function read<Of extends Kind>(kind: Of, id: string): Promise<Stored[Of] | undefined> {
    // A sweep that fails must not keep a game from being read. The next day's will try again.
    if (hasPassed(nextSweep)) await sweep().catch(() => undefined);
    const stored = await load<{ format: number; item: Stored[Of] }>(`${kind}#${id}`);
    if (stored && stored.format !== ITEM_FORMAT)
      throw new StorageError(`Item format ${stored.format} needs a later version`);
    return stored && !hasPassed(stored.item.expiresAt) ? stored.item : undefined;
  }

  async function write<Value extends Expiring>(kind: Kind, item: Value, isNew: boolean): Promise<true> {
    const key = `${kind}#${item.id}`;
    // The index first: an item that no index names would never be removed.
    const index = `index#${item.id.charCodeAt(0) % INDEXES}`;
    if (isNew) await save(index, { ...(await load<Index>(index)), [key]: item.expiresAt });
    await save(key, { format: ITEM_FORMAT, item });
    return true;
  }

  /** Removes what has expired, as DynamoDB's TTL would. */
  async function sweep(): Promise<void> {
    nextSweep = now() / 1000 + 86_400;
    for (let number = 0; number < INDEXES; number++) {
      const index = (await load<Index>(`index#${number}`)) ?? {};
      const due = Object.keys(index).filter((key) => hasPassed(index[key]));
      for (const key of due) {
        index[key] = (await load<{ item: Expiring }>(key))?.item.expiresAt ?? 0;
        if (!hasPassed(index[key])) continue;
        await remove(key);
        delete index[key];
      }
      if (due.length > 0) await save(`index#${number}`, index);
    }
  }

  return {
    read,
    async readMany(kind, ids) {
      return (await Promise.all(ids.map((id) => read(kind, id)))).filter((item) => item !== undefined);
    },
    create: async (kind, item) => !(await read(kind, item.id)) && write(kind, item, true),
    async replace(kind, item) {
      const stored: Partial<Item> | undefined = await read(kind, item.id);
      return stored?.version === item.version - 1 && write(kind, item, false);
    },
    async addMember(item, member, most) {
      const members = new Set((await read('results', item.id))?.members).add(member);
      return members.size <= most && write('results', { ...item, members: [...members] }, members.size === 1);
    },
    remove: async (kind, id) => void (await remove(`${kind}#${id}`)),
  };
}

async function guarded<Value>(call: () => Value): Promise<Awaited<Value>> {
  try {
    return await call();
  } catch (cause) {
    throw new StorageError("The device's storage is full or failing", { cause });
  }
}
