import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteCommand, ScanCommand, type ScanCommandOutput } from '@aws-sdk/lib-dynamodb';
import type { DynamoDbClient } from '../lambdas/adapters/dynamodb-client';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from '../lambdas/adapters/table';
import { LOCAL_TABLE } from './local-dynamodb';

const HOUR_MS = 3_600_000;
/** Small enough that a move never waits long behind a page. */
const ITEMS_PER_PAGE = 100;

/** Stands in for TTL, which dynalite lacks: deletes expired items now, and then every hour. */
export function startExpiry(client: DynamoDbClient): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweepUntilStopped(): Promise<void> {
    while (!signal.aborted) {
      // What a failed sweep leaves is refused when it is read, and found by the next.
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
      // The condition spares an item that was written again after the scan saw it.
      const deletion = new DeleteCommand({ ...common, Key, ConditionExpression: hasExpired });
      await client.send(deletion, { abortSignal }).catch((error: Error) => {
        if (error.name !== 'ConditionalCheckFailedException') throw error;
      });
    }
  } while (page.LastEvaluatedKey);
}
