import { setMaxListeners } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DynamoDBClient, PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { compileLists } from '../../files/compile-lists';
import { listFileAt } from '../../files/list-file';
import { awsPorts, nodeSystem } from '../../lambdas/adapters/aws-ports';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { identityOf } from '../../lambdas/adapters/environment';
import { createHandler } from '../../lambdas/http/handler';
import { ACTIONS } from '../../shared/actions';
import { API_ROUTES } from '../../shared/api/routes';
import { startLocalAws } from '../../tools/harness/local-aws';
import { apiThrough } from './api';
import { fileWith, folderWith } from './folders';

/** The SDK's stock clients send the same requests as the product's, but do not give up on a slow socket. */
function stockClients(environment) {
  // Few files need this client, and it is slow to load.
  const { S3 } = require('@aws-sdk/client-s3');
  const s3 = new S3({ ...identityOf(environment), endpoint: environment.AWS_ENDPOINT_URL_S3, forcePathStyle: true });
  const dynamoDb = new DynamoDBClient({ ...identityOf(environment), endpoint: environment.AWS_ENDPOINT_URL_DYNAMODB });
  return {
    client: DynamoDBDocumentClient.from(dynamoDb, { marshallOptions: { removeUndefinedValues: true } }),
    async getObject(Key) {
      const { Body } = await s3.getObject({ Bucket: environment.WORDS_BUCKET, Key });
      return Buffer.from(await Body.transformToByteArray());
    },
    destroy() {
      s3.destroy();
      dynamoDb.destroy();
    },
  };
}

function endlessSignal() {
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  return signal;
}

/** The real actions, adapters and SDK in this process, with a clock to set and storage to watch or break. */
export function functionsWith(lists) {
  const world = { logs: [] };
  const clock = { ...nodeSystem, now: () => world.now ?? Date.now() };
  const clients = [];
  let watchers = 0;
  let stock;

  /** The proxy doubles the HTTP of a call, so a call goes through it only while a test watches or intercepts. */
  function connect(environment) {
    const [metered, direct] = [environment, { ...environment, ...world.aws.unmetered }].map(connectToDynamoDb);
    clients.push(metered, direct);
    return { send: (...args) => (watchers > 0 || world.aws.intercept ? metered : direct).send(...args) };
  }

  function functionsOn(newPorts) {
    const handlers = {};
    const handlerOf = ({ lambda }) => {
      handlers[lambda] ??= createHandler(API_ROUTES, ACTIONS, newPorts(), (line) => world.logs.push(line));
      return handlers[lambda];
    };
    return apiThrough((route, event) => handlerOf(route)(event));
  }

  /** A new, cold instance of each function. */
  world.instance = (settings = {}) => {
    const environment = { ...world.environment, ...settings };
    const client = connect(environment);
    return { ...functionsOn(() => awsPorts(environment, { client, system: clock })), client };
  };

  /**
   * The same with no time limit, for a crowd of requests. On AWS each would have an instance of its own, but here they
   * share one process, so how long they take depends on the machine's load.
   */
  world.unhurried = () => {
    stock ??= stockClients({ ...world.environment, ...world.aws.unmetered });
    return functionsOn(() => {
      const portsFor = awsPorts(world.environment, { ...stock, system: clock });
      return () => portsFor(endlessSignal());
    });
  };

  const compile = (texts) => {
    const files = Object.entries(texts).map(([name, content]) => listFileAt(fileWith(content, name)));
    return { CATALOGUE_HASH: compileLists({ files }, world.s3).catalogueHash };
  };

  /** New instances after a deploy with other lists. */
  world.redeployed = (others) => world.instance(compile(others));

  /** The storage calls that `act` makes. */
  world.callsOf = async (act) => {
    const before = world.aws.calls.length;
    watchers++;
    try {
      await act();
    } finally {
      watchers--;
    }
    return world.aws.calls.slice(before);
  };

  /** The items whose keys hold this text, marshalled. */
  world.itemsWith = async (text) => {
    const items = [];
    const { client } = world.instance();
    for (let page = {}; page; page = page.LastEvaluatedKey && page) {
      page = await client.send(
        new ScanCommand({ TableName: world.environment.TABLE_NAME, ExclusiveStartKey: page.LastEvaluatedKey }),
      );
      items.push(...page.Items.filter(({ pk }) => pk.S.includes(text)));
    }
    return items;
  };

  beforeAll(async () => {
    world.s3 = folderWith();
    world.aws = await startLocalAws(folderWith(), world.s3);
    world.environment = { ...world.aws.environment, ...compile(lists), BUCKET_CACHE_BYTES: '50000000' };
  });
  afterEach(() => {
    world.aws.intercept = undefined;
    world.now = undefined;
    world.logs.length = 0;
  });
  afterAll(async () => {
    for (const client of clients) client.destroy();
    stock?.destroy();
    await world.aws.stop();
  });
  return world;
}

/** The same, on the table and the word bucket that a release stored, at the time when it stored them. */
export function functionsOnFixture(name, { catalogue, items, storedAt }) {
  const world = functionsWith({ 'other.txt': 'word' });
  beforeAll(async () => {
    cpSync(join(__dirname, '../fixtures', name, 's3'), world.s3, { recursive: true });
    world.api = world.instance({ CATALOGUE_HASH: catalogue });
    for (const Item of items)
      await world.api.client.send(new PutItemCommand({ TableName: world.environment.TABLE_NAME, Item }));
  });
  beforeEach(() => {
    world.now = Date.parse(storedAt);
  });
  return world;
}
