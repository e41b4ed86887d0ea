import { setTimeout as pause } from 'node:timers/promises';
import {
  BatchGetCommand,
  DeleteCommand,
  type DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  UpdateCommand,
  type UpdateCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { upgradeGame } from '../../shared/games/old-game';
import type { Game } from '../../shared/games/types';
import { ITEM_FORMAT, type Item, type Kind, type Stored } from '../../shared/items';
import { StorageError, type Store } from '../../shared/ports';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from './table';

export interface TableConnection {
  readonly client: Pick<DynamoDBDocumentClient, 'send'>;
  readonly name: string;
  now(): number;
}

const KEYS_PER_BATCH = 100;
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 200;

export type Attributes = Record<string, unknown>;

/**
 * Creates the store for one request. DynamoDB's TTL can delete an item days after it expires, so reads and conditional
 * writes check the expiry themselves.
 */
export function dynamoDbStore({ client, name: TableName, now }: TableConnection, abortSignal: AbortSignal): Store {
  const nowInSeconds = (): number => Math.floor(now() / 1000);

  function unlessExpired<Of extends Kind>(id: string, attributes: Attributes | undefined): Stored[Of] | undefined {
    return attributes && Number(attributes[EXPIRY_ATTRIBUTE]) > nowInSeconds() ? decode<Of>(id, attributes) : undefined;
  }

  function putIf(kind: Kind, item: Item, ConditionExpression: string, values: Attributes = {}): Promise<boolean> {
    const ExpressionAttributeValues = { ':now': nowInSeconds(), ...values };
    const input = { TableName, Item: encode(kind, item), ConditionExpression, ExpressionAttributeValues };
    return wasWritten(client.send(new PutCommand(input), { abortSignal }));
  }

  function update(kind: Kind, id: string, change: Partial<UpdateCommandInput>): Promise<boolean> {
    return wasWritten(client.send(new UpdateCommand({ ...change, TableName, Key: keyOf(kind, id) }), { abortSignal }));
  }

  /** DynamoDB may answer only a part of a batch. The rest is asked for after a pause, until the request's deadline. */
  async function readBatch(
    Keys: Attributes[],
    ConsistentRead: boolean,
    pauseMs = FIRST_PAUSE_MS,
  ): Promise<Attributes[]> {
    const get = new BatchGetCommand({ RequestItems: { [TableName]: { Keys, ConsistentRead } } });
    const { Responses, UnprocessedKeys } = await client.send(get, { abortSignal }).catch(asStorageError);
    const items = Responses?.[TableName] ?? [];
    const rest = UnprocessedKeys?.[TableName]?.Keys;
    if (!rest?.length) return items;
    await pause(pauseMs, undefined, { signal: abortSignal }).catch(asStorageError);
    return [...items, ...(await readBatch(rest, ConsistentRead, Math.min(2 * pauseMs, LONGEST_PAUSE_MS)))];
  }

  return {
    async read(kind, id) {
      const get = new GetCommand({ TableName, Key: keyOf(kind, id), ConsistentRead: true });
      const { Item } = await client.send(get, { abortSignal }).catch(asStorageError);
      return unlessExpired<typeof kind>(id, Item);
    },

    async readMany(kind, ids, options) {
      const keys = ids.map((id) => keyOf(kind, id));
      const batches = Array.from({ length: Math.ceil(keys.length / KEYS_PER_BATCH) }, (_, batch) =>
        readBatch(keys.slice(batch * KEYS_PER_BATCH, (batch + 1) * KEYS_PER_BATCH), !options?.eventuallyConsistent),
      );
      const byKey = new Map((await Promise.all(batches)).flat().map((item) => [item[PARTITION_KEY], item]));
      return ids.flatMap((id, index) => unlessExpired<typeof kind>(id, byKey.get(keys[index][PARTITION_KEY])) ?? []);
    },

    create: (kind, item) => putIf(kind, item, `attribute_not_exists(${PARTITION_KEY}) OR ${EXPIRY_ATTRIBUTE} <= :now`),

    // The condition is the optimistic lock. Every item's version is stored in the attribute `turn`.
    replace: (kind, item) =>
      putIf(kind, item, `turn = :turn AND ${EXPIRY_ATTRIBUTE} > :now`, { ':turn': item.version - 1 }),

    addMember: ({ id, expiresAt }, member, maxMembers) =>
      update('results', id, {
        UpdateExpression: `ADD members :members SET #format = :format, ${EXPIRY_ATTRIBUTE} = :expiresAt`,
        ConditionExpression:
          'attribute_not_exists(members) OR size(members) < :maxMembers OR contains(members, :member)',
        ExpressionAttributeNames: { '#format': 'format' },
        ExpressionAttributeValues: {
          ':members': new Set([member]),
          ':member': member,
          ':maxMembers': maxMembers,
          ':format': ITEM_FORMAT,
          ':expiresAt': expiresAt,
        },
      }),

    addToRoom: (code, { member, nameKey }, maxMembers) =>
      update('room', code, {
        UpdateExpression:
          'SET memberIds = list_append(memberIds, :members), nameKeys = list_append(nameKeys, :nameKeys), turn = turn + :one',
        ConditionExpression:
          `isOpen = :true AND ${EXPIRY_ATTRIBUTE} > :now AND size(memberIds) < :maxMembers ` +
          'AND NOT contains(memberIds, :member) AND NOT contains(nameKeys, :nameKey)',
        ExpressionAttributeValues: {
          ':member': member,
          ':members': [member],
          ':nameKey': nameKey,
          ':nameKeys': [nameKey],
          ':maxMembers': maxMembers,
          ':now': nowInSeconds(),
          ':true': true,
          ':one': 1,
        },
      }),

    async remove(kind, id) {
      await client.send(new DeleteCommand({ TableName, Key: keyOf(kind, id) }), { abortSignal }).catch(asStorageError);
    },
  };
}

/** All kinds of item share one table, so the partition key starts with the kind, as in `game#abc`. */
export function keyOf(kind: Kind, id: string): Attributes {
  return { [PARTITION_KEY]: `${kind}#${id}` };
}

function encode(kind: Kind, { id, version, ...fields }: Item): Attributes {
  return { ...keyOf(kind, id), format: ITEM_FORMAT, turn: version, ...fields };
}

function decode<Of extends Kind>(id: string, { [PARTITION_KEY]: _, format, turn, ...fields }: Attributes): Stored[Of] {
  if (format === 1) fields.game = upgradeGame(fields.game as Game);
  else if (Number(format) > ITEM_FORMAT) throw new StorageError(`Item format ${format} needs a later version`);
  return { id, version: turn, ...fields } as Stored[Of];
}

/** Decodes an item that a scan has found, if it is of this kind. */
export function itemOfKind<Of extends Kind>(kind: Of, attributes: Attributes): Stored[Of] | undefined {
  const key = String(attributes[PARTITION_KEY]);
  return key.startsWith(`${kind}#`) ? decode<Of>(key.slice(kind.length + 1), attributes) : undefined;
}

/** A failed condition is a normal result of a conditional write, so it returns false and does not throw. */
export function wasWritten(write: Promise<unknown>): Promise<boolean> {
  return write.then(
    () => true,
    (error: Error) => (error.name === 'ConditionalCheckFailedException' ? false : asStorageError(error)),
  );
}

/**
 * Wraps an SDK failure or a passed deadline in a StorageError. The SDK adds `$metadata` to a failed attempt, but not to
 * an abort between attempts. The error's message is dropped because it can quote the item.
 */
function asStorageError(error: NodeJS.ErrnoException): never {
  throw '$metadata' in error || error.name === 'AbortError' ? new StorageError(error.code ?? error.name) : error;
}
