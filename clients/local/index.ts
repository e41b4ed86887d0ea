// The backend's own routes and actions, run against ports on the device.
import murmur from '@emotion/hash';
import { ACTIONS } from '../../shared/actions';
import { type Action, problemOf, type Refused, refusalFor } from '../../shared/actions/action';
import { readInput } from '../../shared/api/input';
import { splitInput } from '../../shared/api/route';
import { API_ROUTES } from '../../shared/api/routes';
import type { RouteName } from '../../shared/api/types';
import { refuse } from '../../shared/outcome';
import type { Ports, System } from '../../shared/ports';
import type { Random } from '../../shared/random';
import { WrongBucketError } from '../../shared/words/bucket';
import { type Call, type Client, clientOver } from '../http/client';
import { WickedwordsError } from '../http/error';
import { type DeviceList, deviceLists } from './lists';
import { type DeviceStorage, deviceStore, memoryStorage } from './store';

export type { Client } from '../http/client';
export type { DeviceList, DeviceStorage };
export { WickedwordsError };

export interface LocalClientOptions {
  /** By name. A start that names none takes `en`, as on the backend. */
  readonly lists: Readonly<Record<string, DeviceList>>;
  /** Where games outlive a restart. Without it they are kept in memory. */
  readonly storage?: DeviceStorage;
  /** For tests: the time in milliseconds, and the source of each draw. */
  readonly now?: () => number;
  readonly random?: Random;
}

/** Storage has no conditional write, so all clients of one storage take turns. */
const queues = new WeakMap<DeviceStorage, Promise<unknown>>();

export function createLocalClient(options: LocalClientOptions): Client {
  const { lists, storage = memoryStorage(), now = Date.now, random = Math.random } = options;
  const system: System = {
    now,
    random,
    digest,
    newId: () => digest(`${Date.now()} ${Math.random()} ${Math.random()}`),
  };
  const forgetful = { get: () => undefined, set: () => undefined, delete: () => undefined };
  const ports: Ports = {
    store: deviceStore(storage, now),
    lists: deviceLists(lists),
    system,
    recentGames: forgetful,
    recentDailies: forgetful,
    recentTallies: forgetful,
  };

  async function perform(name: RouteName, fields: object): Promise<unknown> {
    const route = API_ROUTES[name];
    const input = readInput(route, ...splitInput(route.path, fields));
    const action = ACTIONS[name] as Action<unknown, unknown>;
    const outcome = input.ok ? await action(ports, input.value).catch(fail) : input;
    if (!outcome.ok) throw errorOf(outcome);
    return outcome.value && asIfSent(outcome.value);
  }

  return clientOver(((name: RouteName, fields: object) => {
    const answer = Promise.resolve(queues.get(storage)).then(() => perform(name, fields));
    queues.set(
      storage,
      answer.catch(() => undefined),
    );
    return answer;
  }) as Call);
}

function fail(cause: unknown): never {
  // The backend keeps old lists for the games that use them. An app's update may not.
  const listChanged = refuse('unknown_list', 'The list has changed, and no longer has a word for this game.');
  throw errorOf(cause instanceof WrongBucketError ? listChanged : refusalFor(cause), cause);
}

function errorOf(refusal: Refused, cause?: unknown): WickedwordsError {
  const { code, detail, status, game } = asIfSent(problemOf(refusal));
  return new WickedwordsError(code, detail, { status, game, cause });
}

/** With no undefined fields, and nothing shared with the stored game. */
function asIfSent<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Nothing on a device is secret from its owner, so a digest need only be well spread. SHA-256 would add 2 KB. */
function digest(text: string): string {
  const parts = [1, 2, 3, 4].map((part) => murmur(`${part} ${text}`).padStart(6, '0').slice(-6));
  return parts.join('').slice(-22);
}
