// The local client runs the backend's own routes and actions on the device, so it needs no server.
import murmur from '@emotion/hash';
import { ACTIONS } from '../../shared/actions';
import type { Action } from '../../shared/actions/action';
import { readInput } from '../../shared/api/input';
import { problemOf, RefusalError } from '../../shared/api/refusal';
import { fieldsInPath, splitInput } from '../../shared/api/route';
import { API_ROUTES } from '../../shared/api/routes';
import type { RouteName } from '../../shared/api/types';
import { type Ports, StorageError, type System } from '../../shared/ports';
import type { Random } from '../../shared/random';
import { WrongBucketError } from '../../shared/words/bucket';
import type { Call } from '../http/call';
import { type Client, clientOver } from '../http/client';
import { WickedwordsError } from '../http/error';
import type { DeviceStorage } from '../http/storage';
import { type DeviceList, deviceLists } from './lists';
import { deviceStore, memoryStorage } from './store';

export type { Client } from '../http/client';
export type { DeviceList, DeviceStorage };
export { WickedwordsError };

export interface LocalClientOptions {
  /** The word lists are keyed by name. A game that names no list uses `en`, as on the backend. */
  readonly lists: Readonly<Record<string, DeviceList>>;
  /** Games saved in this storage survive a restart. By default, games are kept only in memory. */
  readonly storage?: DeviceStorage;
  /** Tests can replace the clock, which gives milliseconds, and the random number generator. */
  readonly now?: () => number;
  readonly random?: Random;
  /** Tests can also replace the source of new IDs, one of which becomes the secret order of a list's dailies. */
  readonly newId?: () => string;
}

/**
 * Device storage has no conditional write, so actions run one at a time. A queue for each storage orders those of one
 * program, and a browser's lock makes its tabs take turns.
 */
const queues = new WeakMap<DeviceStorage, Promise<unknown>>();

export function createLocalClient(options: LocalClientOptions): Client {
  const { lists, storage = memoryStorage(), now = Date.now, random = Math.random } = options;
  const system: System = {
    now,
    random,
    digest,
    newId: options.newId ?? (() => digest(`${Date.now()} ${Math.random()} ${Math.random()}`)),
  };
  const noCache = { get: () => undefined, set: () => undefined, delete: () => undefined };
  const ports: Ports = {
    store: deviceStore(storage, now),
    lists: deviceLists(lists),
    system,
    gameCache: new Map(),
    dailyCache: noCache,
    tallyCache: noCache,
  };

  async function perform(name: RouteName, fields: object): Promise<unknown> {
    const route = API_ROUTES[name];
    const [inPath, sent] = splitInput(fieldsInPath(route.path), fields);
    const action = ACTIONS[name] as Action<unknown, unknown>;
    try {
      const { value } = await action(ports, readInput(route, inPath, sent));
      return value && jsonClone(value);
    } catch (error) {
      throw clientError(error);
    }
  }

  return clientOver(((name: RouteName, fields: object) => {
    const work = (): Promise<unknown> => withLock(() => perform(name, fields));
    const answer = Promise.resolve(queues.get(storage)).then(work, work);
    queues.set(storage, answer);
    return answer;
  }) as Call);
}

/** Node, React Native and a page that is not secure have no locks, and a browser that blocks site data refuses them. */
function withLock(work: () => Promise<unknown>): Promise<unknown> {
  let result: Promise<unknown> | undefined;
  const locked = globalThis.navigator?.locks?.request('wickedwords.local', () => (result = work()));
  return locked?.catch(() => result ?? work()) ?? work();
}

function clientError(error: unknown): WickedwordsError {
  // The backend keeps old lists for the games that use them, but an app update can replace a list in the middle of one.
  const listChanged = new RefusalError('unknown_list', 'The list has changed, and no longer has a word for this game.');
  const { code, detail, status, game } = jsonClone(problemOf(error instanceof WrongBucketError ? listChanged : error));
  const cause = error instanceof RefusalError ? undefined : error;
  return new WickedwordsError(code, cause instanceof StorageError ? cause.message : detail, { status, game, cause });
}

/** Copies a value through JSON, as HTTP would, so it has no undefined fields and shares nothing with a stored game. */
function jsonClone<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Nothing on a device is secret from its owner, so a fast hash is enough. SHA-256 would add 2 KB to the bundle. */
function digest(text: string): string {
  const parts = [1, 2, 3, 4].map((part) => murmur(`${part} ${text}`).padStart(6, '0').slice(-6));
  return parts.join('').slice(-22);
}
