import { setMaxListeners } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { compileLists } from '../../files/compile-lists';
import { listFileAt } from '../../files/list-file';
import { awsPorts, nodeSystem } from '../../lambdas/adapters/aws-ports';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { createHandler } from '../../lambdas/http/handler';
import { ACTIONS } from '../../shared/actions';
import { API_ROUTES } from '../../shared/api/routes';
import { startLocalAws } from '../../tools/harness/local-aws';
import { apiThrough } from './api';
import { fileWith, folderWith } from './folders';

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

  /** The proxy doubles the HTTP of a call, so a call goes through it only while a test watches or intercepts. */
  function connect(environment) {
    const [metered, direct] = [environment, { ...environment, ...world.aws.unmetered }].map(connectToDynamoDb);
    clients.push(metered, direct);
    return { send: (...args) => (watchers > 0 || world.aws.intercept ? metered : direct).send(...args) };
  }

  function coldInstance(settings, limited) {
    const environment = { ...world.environment, ...settings };
    const client = connect(environment);
    const handlers = {};
    const handlerOf = ({ lambda }) => {
      const ports = () => limited(awsPorts(environment, { client, system: clock }));
      handlers[lambda] ??= createHandler(API_ROUTES, ACTIONS, ports(), (line) => world.logs.push(line));
      return handlers[lambda];
    };
    return { ...apiThrough((route, event) => handlerOf(route)(event)), client };
  }

  /** A new, cold instance of each function. */
  world.instance = (settings = {}) => coldInstance(settings, (portsFor) => portsFor);

  /**
   * The same with no deadline, for a crowd of requests. On AWS each would have an instance of its own, but here they
   * share one process, so how long they take depends on the machine's load.
   */
  world.unhurried = () => coldInstance({}, (portsFor) => () => portsFor(endlessSignal()));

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
