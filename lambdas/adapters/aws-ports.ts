import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Ports, System } from '../../shared/ports';
import type { PortsFor } from '../http/handler';
import { connectToDynamoDb } from './dynamodb-client';
import { dynamoDbStore, type TableConnection } from './dynamodb-store';
import { type Environment, setting } from './environment';
import { lruCache } from './lru-cache';
import { type GetObject, s3Objects } from './s3-objects';
import { s3WordLists } from './s3-word-lists';

const MAX_CACHED_ITEMS = 5000;
const RANDOM_RANGE = 2 ** 47;

export const nodeSystem: System = {
  now: Date.now,
  newId: () => randomBytes(16).toString('base64url'),
  digest: (text) => hash('sha256', text, 'base64url').slice(0, 22),
  // Math.random is predictable from its earlier values, which would let a player predict the next word.
  random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
};

/** Tests and the owner's commands replace some of the dependencies with their own. */
interface Overrides {
  readonly client?: TableConnection['client'];
  readonly getObject?: GetObject;
  readonly system?: System;
}

/** Call this once per Lambda instance, so that connections and caches are reused while the instance is warm. */
export function awsPorts(environment: Environment, given: Overrides = {}): PortsFor {
  const { client = connectToDynamoDb(environment), getObject = s3Objects(environment), system = nodeSystem } = given;
  const table = { client, name: setting(environment, 'TABLE_NAME'), now: system.now };
  const listsFor = s3WordLists(getObject, environment);
  const caches: Pick<Ports, 'gameCache' | 'dailyCache' | 'tallyCache'> = {
    gameCache: lruCache(MAX_CACHED_ITEMS),
    dailyCache: lruCache(MAX_CACHED_ITEMS),
    tallyCache: lruCache(MAX_CACHED_ITEMS),
  };
  return (signal) => ({ store: dynamoDbStore(table, signal), lists: listsFor(signal), system, ...caches });
}
