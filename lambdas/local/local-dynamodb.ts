import { setTimeout as sleep } from 'node:timers/promises';
import { CreateTableCommand, DescribeTableCommand, ListTablesCommand } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { connectToDynamoDb } from '../adapters/dynamodb-client';
import { PARTITION_KEY } from '../adapters/table';
import { listen, type Service } from './listen';

export const LOCAL_TABLE = 'games';

/** Made-up keys, so that nothing local can ever act as the user's real account. */
export const LOCAL_IDENTITY = {
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_SESSION_TOKEN: 'local',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

/** Starts dynalite on a folder, with the games' table ready. */
export async function startLocalDynamoDb(path: string): Promise<Service> {
  const service = await listen(dynalite({ path, createTableMs: 0 }));
  const client = connectToDynamoDb({ ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: service.url });
  const TableName = LOCAL_TABLE;
  if (!(await client.send(new ListTablesCommand({}))).TableNames?.includes(TableName)) {
    await client.send(
      new CreateTableCommand({
        TableName,
        BillingMode: 'PAY_PER_REQUEST',
        KeySchema: [{ AttributeName: PARTITION_KEY, KeyType: 'HASH' }],
        AttributeDefinitions: [{ AttributeName: PARTITION_KEY, AttributeType: 'S' }],
      }),
    );
    while ((await client.send(new DescribeTableCommand({ TableName }))).Table?.TableStatus !== 'ACTIVE') await sleep(5);
  }
  client.destroy();
  return service;
}
