import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Ports, System } from '../../shared/ports';
import type { PortsFor } from '../http/handler';
import { connectToDynamoDb } from './dynamodb-client';
import { dynamoDbStore, type TableConnection } from './dynamodb-store';
import { type Environment, setting } from './environment';
import { keepRecent } from './recent';
import { type GetObject, s3Objects } from './s3-objects';
import { s3WordLists } from './s3-word-lists';

const MOST_REMEMBERED = 5000;
const RANDOM_RANGE = 2 ** 47;

export const nodeSystem: System = {
  now: Date.now,
  newId: () => randomBytes(16).toString('base64url'),
  digest: (text) => createHash('sha256').update(text).digest('base64url').slice(0, 22),
  // Math.random's next values follow from its earlier ones, and so would the next word.
  random: () => randomInt(RANDOM_RANGE) / RANDOM_RANGE,
};

/** Tests put their own in place of these. */
export interface Outside {
  readonly client: TableConnection['client'];
  readonly getObject: GetObject;
  readonly system: System;
}

/** Call it once for each instance of a function: connections and memory then last while it is warm. */
export function awsPorts(environment: Environment, outside: Partial<Outside> = {}): PortsFor {
  const { client = connectToDynamoDb(environment), getObject = s3Objects(environment), system = nodeSystem } = outside;
  const table = { client, name: setting(environment, 'TABLE_NAME'), now: system.now };
  const listsFor = s3WordLists(getObject, environment);
  const warm: Pick<Ports, 'recentGames' | 'recentDailies' | 'recentTallies'> = {
    recentGames: keepRecent(MOST_REMEMBERED),
    recentDailies: keepRecent(MOST_REMEMBERED),
    recentTallies: keepRecent(MOST_REMEMBERED),
  };
  return (signal) => ({ store: dynamoDbStore(table, signal), lists: listsFor(signal), system, ...warm });
}
