import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteCommand, ScanCommand, type ScanCommandOutput } from '@aws-sdk/lib-dynamodb';
import type { DynamoDbClient } from '../lambdas/adapters/dynamodb-client';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from '../lambdas/adapters/table';
import { LOCAL_TABLE } from './local-dynamodb';

const HOUR_MS = 3_600_000;
/** Scan pages are small, so that a player's move never waits long behind a scan. */
const ITEMS_PER_PAGE = 100;

/**
 * Deletes expired items at startup and then every hour, because dynalite, the local DynamoDB, has no
 * time to live (TTL).
 */
export function startExpiry(client: DynamoDbClient): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweepUntilStopped(): Promise<void> {
    while (!signal.aborted) {
      // A failed sweep is harmless, because reads ignore expired items and the next sweep deletes them.
      await deleteExpired(client, signal).catch(() => undefined);
      await sleep(HOUR_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  const stopped = sweepUntilStopped();
  return {
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}

export async function deleteExpired(client: DynamoDbClient, abortSignal?: AbortSignal): Promise<void> {
  const hasExpired = `${EXPIRY_ATTRIBUTE} <= :now`;
  const common = { TableName: LOCAL_TABLE, ExpressionAttributeValues: { ':now': Math.floor(Date.now() / 1000) } };
  const scan = { ...common, FilterExpression: hasExpired, ProjectionExpression: PARTITION_KEY, Limit: ITEMS_PER_PAGE };
  let page: ScanCommandOutput | undefined;
  do {
    page = await client.send(new ScanCommand({ ...scan, ExclusiveStartKey: page?.LastEvaluatedKey }), { abortSignal });
    for (const Key of page.Items ?? []) {
      // The delete is conditional, so an item that was rewritten after the scan is kept.
      const deletion = new DeleteCommand({ ...common, Key, ConditionExpression: hasExpired });
      await client.send(deletion, { abortSignal }).catch((error: Error) => {
        if (error.name !== 'ConditionalCheckFailedException') throw error;
      });
    }
  } while (page.LastEvaluatedKey);
}
