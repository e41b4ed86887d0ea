import { type Expiring, ITEM_FORMAT, type Item, type Kind, type Stored } from '../../shared/items';
import { StorageError, type Store } from '../../shared/ports';
import { type DeviceStorage, parseStored } from '../http/storage';

const PREFIX = 'wickedwords.local.';
/** Device storage cannot list its keys, so an index records them. The index is sharded to keep each rewrite small. */
const INDEX_SHARDS = 32;

/** An index maps each item's key to the time, in Unix seconds, when the sweep should next look at the item. */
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
    withStorageError(() => storage.getItem(PREFIX + key)).then(parseStored<Value>);
  const save = (key: string, value: object): Promise<unknown> =>
    withStorageError(() => storage.setItem(PREFIX + key, JSON.stringify(value)));
  const remove = (key: string): Promise<unknown> => withStorageError(() => storage.removeItem(PREFIX + key));
  const hasPassed = (seconds: number): boolean => seconds * 1000 <= now();
  let nextSweep = 0;

  async function read<Of extends Kind>(kind: Of, id: string): Promise<Stored[Of] | undefined> {
    // A failed sweep of expired items must not stop a game from being read. The sweep is retried the next day.
    if (hasPassed(nextSweep)) await sweep().catch(() => undefined);
    const stored = await load<{ format: number; item?: Stored[Of] }>(`${kind}#${id}`);
    if (stored && stored.format > ITEM_FORMAT)
      throw new StorageError(`Item format ${stored.format} needs a later version`);
    return stored?.item?.expiresAt && !hasPassed(stored.item.expiresAt) ? stored.item : undefined;
  }

  async function write<Value extends Expiring>(kind: Kind, item: Value, isNew: boolean): Promise<true> {
    const key = `${kind}#${item.id}`;
    // The index is written before the item, because an item that is missing from the index would never be removed.
    const index = `index#${item.id.charCodeAt(0) % INDEX_SHARDS}`;
    if (isNew) await save(index, { ...(await load<Index>(index)), [key]: item.expiresAt });
    await save(key, { format: ITEM_FORMAT, item });
    return true;
  }

  /** Removes expired items, as DynamoDB's time to live (TTL) does on the backend. */
  async function sweep(): Promise<void> {
    nextSweep = now() / 1000 + 86_400;
    for (let shard = 0; shard < INDEX_SHARDS; shard++) {
      const index = (await load<Index>(`index#${shard}`)) ?? {};
      const due = Object.keys(index).filter((key) => hasPassed(index[key]));
      for (const key of due) {
        index[key] = (await load<{ item?: Expiring }>(key))?.item?.expiresAt ?? 0;
        if (!hasPassed(index[key])) continue;
        await remove(key);
        delete index[key];
      }
      if (due.length > 0) await save(`index#${shard}`, index);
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
    async addToRoom(code, { member, nameKey }, maxMembers) {
      const room = await read('room', code);
      if (!room?.isOpen || room.memberIds.length >= maxMembers) return false;
      if (room.memberIds.includes(member) || room.nameKeys.includes(nameKey)) return false;
      const memberIds = [...room.memberIds, member];
      const nameKeys = [...room.nameKeys, nameKey];
      return write('room', { ...room, version: room.version + 1, memberIds, nameKeys }, false);
    },
    remove: async (kind, id) => void (await remove(`${kind}#${id}`)),
  };
}

async function withStorageError<Value>(operation: () => Value): Promise<Awaited<Value>> {
  try {
    return await operation();
  } catch (cause) {
    // Browsers name a quota in the error, and React Native's storage says that the disk is full.
    const state = /quota|full/i.test(String(cause)) ? 'is full. Free some, then try again' : 'is failing. Try again';
    throw new StorageError(`The device's storage ${state}.`, { cause });
  }
}
