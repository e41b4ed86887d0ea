import { DeleteCommand, ScanCommand, type ScanCommandOutput } from '@aws-sdk/lib-dynamodb';
import type { DynamoDbClient } from '../lambdas/adapters/dynamodb-client';
import { wasWritten } from '../lambdas/adapters/dynamodb-store';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from '../lambdas/adapters/table';
import { LOCAL_TABLE } from './local-dynamodb';

const HOUR_MS = 3_600_000;
/** Scan pages are small, so that a player's move never waits long behind a scan. */
const ITEMS_PER_PAGE = 100;

/** The local DynamoDB has no time to live (TTL), so expired items are deleted at startup and then every hour. */
export function startExpiry(client: DynamoDbClient): void {
  // A failed sweep is harmless, because reads ignore expired items and the next sweep deletes them.
  const sweep = (): void => void deleteExpired(client).catch(() => undefined);
  setInterval(sweep, HOUR_MS).unref();
  sweep();
}

export async function deleteExpired(client: DynamoDbClient): Promise<void> {
  const hasExpired = `${EXPIRY_ATTRIBUTE} <= :now`;
  const common = { TableName: LOCAL_TABLE, ExpressionAttributeValues: { ':now': Math.floor(Date.now() / 1000) } };
  const scan = { ...common, FilterExpression: hasExpired, ProjectionExpression: PARTITION_KEY, Limit: ITEMS_PER_PAGE };
  let page: ScanCommandOutput | undefined;
  do {
    page = await client.send(new ScanCommand({ ...scan, ExclusiveStartKey: page?.LastEvaluatedKey }));
    for (const Key of page.Items ?? []) {
      // The delete is conditional, so an item that was rewritten after the scan is kept.
      await wasWritten(client.send(new DeleteCommand({ ...common, Key, ConditionExpression: hasExpired })));
    }
  } while (page.LastEvaluatedKey);
}
