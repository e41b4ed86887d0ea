import { type DynamoDBDocumentClient, GetCommand, PutCommand, type PutCommandInput } from '@aws-sdk/lib-dynamodb';
import { turnOf } from '../../shared/games/turns';
import { type Games, type Kind, StorageError, type StoredGame, type System } from '../ports';
import { connectToDynamoDb } from './dynamodb-client';
import { type Environment, setting } from './environment';
import { system } from './system';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from './table';

const ITEM_FORMAT = 1;

type Condition = Pick<PutCommandInput, 'ConditionExpression' | 'ExpressionAttributeValues'>;

export function dynamoDbGames(environment: Environment): Games {
  return gamesInTable(connectToDynamoDb(environment), setting(environment, 'TABLE_NAME'), system);
}

export function gamesInTable(client: DynamoDBDocumentClient, TableName: string, clock: Pick<System, 'now'>): Games {
  const nowInSeconds = (): number => Math.floor(clock.now() / 1000);
  const keyOf = (kind: Kind, id: string): Record<string, string> => ({ [PARTITION_KEY]: `${kind}#${id}` });

  async function put(kind: Kind, stored: StoredGame, condition: Condition, abortSignal: AbortSignal): Promise<boolean> {
    const { id, ...rest } = stored;
    const Item = { ...keyOf(kind, id), format: ITEM_FORMAT, turn: turnOf(stored.game), ...rest };
    try {
      await client.send(new PutCommand({ TableName, Item, ...condition }), { abortSignal });
      return true;
    } catch (error) {
      if ((error as Error).name === 'ConditionalCheckFailedException') return false;
      throw error;
    }
  }

  return {
    async read(kind, id, abortSignal) {
      const get = new GetCommand({ TableName, Key: keyOf(kind, id), ConsistentRead: true });
      const { Item } = await client.send(get, { abortSignal });
      // TTL deletes an item up to days after it expires.
      if (!Item || Item.expiresAt <= nowInSeconds()) return undefined;
      if (Item.format !== ITEM_FORMAT) throw new StorageError(`Item format ${Item.format} needs a later version`);
      const { expiresAt, game, list, bucket, daily } = Item;
      return { id, expiresAt, game, list, bucket, daily };
    },

    create(kind, stored, signal) {
      return put(kind, stored, { ConditionExpression: `attribute_not_exists(${PARTITION_KEY})` }, signal);
    },

    advance(stored, fromTurn, signal) {
      const condition = {
        ConditionExpression: `turn = :turn AND ${EXPIRY_ATTRIBUTE} > :now`,
        ExpressionAttributeValues: { ':turn': fromTurn, ':now': nowInSeconds() },
      };
      return put('game', stored, condition, signal);
    },
  };
}
