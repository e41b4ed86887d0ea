// Opens the table that the owner names: a deployed one, or the one in a local data folder.
import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, paginateScan, ScanCommand } from '@aws-sdk/lib-dynamodb';
import { inDataFolder, lockFolder } from '../../dev-server/data-folder';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { causeOf, UserError } from '../../files/user-error';
import { awsPorts } from '../../lambdas/adapters/aws-ports';
import { type Attributes, dynamoDbStore } from '../../lambdas/adapters/dynamodb-store';
import { identityOf } from '../../lambdas/adapters/environment';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from '../../lambdas/adapters/table';
import { RefusalError } from '../../shared/api/refusal';
import type { Ports } from '../../shared/ports';

const TIMEOUT_MS = 20_000;
const ITEMS_PER_PAGE = 500;
const CLEAR_LINE = '\r\u001b[K';

/** The owner gives either a deployed table's name or a local data folder, never both. */
export interface TableOptions {
  readonly table?: string;
  readonly data?: string;
}

export interface Table {
  readonly client: DynamoDBDocumentClient;
  readonly name: string;
  readonly ports: Ports;
}

type Work = (table: Table) => Promise<void>;

export async function withTable({ table = '', data }: TableOptions, work: Work): Promise<void> {
  if (!data) return connect(table, {}, work);
  const folder = join(data, 'dynamodb');
  if (!existsSync(folder)) throw new UserError(`${data} is not a folder in which serve has kept games.`);
  const lock = await inDataFolder(data, () => lockFolder(data));
  const { url, stop } = await inDataFolder(data, () => startLocalDynamoDb(folder));
  await connect(LOCAL_TABLE, { ...identityOf(LOCAL_IDENTITY), endpoint: url }, work)
    .finally(stop)
    .finally(lock.stop);
}

async function connect(name: string, config: DynamoDBClientConfig, work: Work): Promise<void> {
  // The package pins its SDK, so the SDK's advice to upgrade Node is of no use to the owner.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const requestHandler = { connectionTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  const client = DynamoDBDocumentClient.from(new DynamoDBClient({ ...config, requestHandler }), {
    marshallOptions: { removeUndefinedValues: true },
  });
  // A command has no deadline, so all its calls share one signal that never fires.
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  // The store's clock stands at 1970, so that the owner also reaches expired items that DynamoDB has yet to delete.
  const store = dynamoDbStore({ client, name, now: () => 0 }, signal);
  const table = { client, name, ports: { ...awsPorts({ TABLE_NAME: name }, { client })(signal), store } };
  try {
    await checkIsOurs(table);
    await work(table);
  } catch (error) {
    if (error instanceof UserError || error instanceof RefusalError) throw error;
    const isMissing = (error as Error).name === 'ResourceNotFoundException';
    const cause = isMissing ? `there is none of that name in ${await client.config.region()}` : causeOf(error);
    throw new UserError(`Cannot use the table ${name}: ${cause}`);
  } finally {
    client.destroy();
  }
}

async function checkIsOurs({ client, name }: Table): Promise<void> {
  const { Items = [] } = await client.send(new ScanCommand({ TableName: name, Limit: 25 }));
  const isOurs = (item: Attributes): boolean => [PARTITION_KEY, EXPIRY_ATTRIBUTE, 'format'].every((key) => key in item);
  if (Items.length > 0 && !Items.some(isOurs)) throw new UserError(`The table ${name} is not one of wickedwords'.`);
}

/** Yields every item, and holds one page at a time. A terminal shows the count while the next page is on its way. */
export async function* scan({ client, name }: Table): AsyncGenerator<Attributes> {
  const show = (text: string): boolean => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  const pages = paginateScan({ client, pageSize: ITEMS_PER_PAGE }, { TableName: name, ConsistentRead: true });
  let count = 0;
  try {
    for await (const { Items = [] } of pages) {
      show('');
      yield* Items;
      count += Items.length;
      show(`Read ${count} items…`);
    }
  } finally {
    show('');
  }
}
