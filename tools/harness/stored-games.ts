import { BatchWriteCommand } from '@aws-sdk/lib-dynamodb';
import { LOCAL_TABLE } from '../../dev-server/local-dynamodb';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import type { Environment } from '../../lambdas/adapters/environment';
import { ITEM_FORMAT } from '../../shared/items';

const ITEMS_PER_BATCH = 25;

/** Fills the local table with games that were won at `writtenAt`, ten for each of `player-0`, `player-1` and so on. */
export async function storeGames(environment: Environment, count: number, writtenAt = Date.now()): Promise<void> {
  const client = connectToDynamoDb(environment);
  const puts = Array.from({ length: count }, (_, number) => {
    const Item = {
      pk: `game#filler-${number}`,
      format: ITEM_FORMAT,
      turn: 4,
      expiresAt: Math.floor(writtenAt / 1000) + 30 * 86_400,
      writtenAt,
      list: 'en',
      ticket: { player: `player-${Math.floor(number / 10)}`, life: 1, number: 1 + (number % 10) },
      game: { mode: 'classic', language: 'en', status: 'won', word: 'otter', guesses: [...'oter'], maxMisses: 8 },
    };
    return { PutRequest: { Item } };
  });
  for (let first = 0; first < count; first += ITEMS_PER_BATCH) {
    const RequestItems = { [LOCAL_TABLE]: puts.slice(first, first + ITEMS_PER_BATCH) };
    await client.send(new BatchWriteCommand({ RequestItems }));
  }
  client.destroy();
}
