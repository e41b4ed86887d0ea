// The real actions, with a count of what each call uses. Units are counted here, in UTF-8 bytes as AWS counts them.
import { GetCommand, PutCommand } from '@aws-sdk/lib-dynamodb';
import { marshall } from '@aws-sdk/util-dynamodb';
import { awsPorts } from '../../lambdas/adapters/aws-ports';
import { connectToDynamoDb } from '../../lambdas/adapters/dynamodb-client';
import { createHandler } from '../../lambdas/http/handler';
import { ACTIONS } from '../../shared/actions';
import { API_ROUTES } from '../../shared/api/routes';
import { apiThrough } from '../support/api';
import { itemBytes } from '../support/item-size';
import { standUp } from './stand-up';

/** The status line and the headers that the gateway adds. */
const GATEWAY_BYTES = 400;
const LOG_EVENT_BYTES = 26;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const sizeOf = (item) => (item ? itemBytes(marshall(item, { removeUndefinedValues: true })) : 0);

/** The table, with a client that adds up the units billed. A write that fails its condition is billed too. */
function meteredTable(client, TableName) {
  const [sizes, copies] = [new Map(), new Map()];
  const unitsOf = (bytes = 0, unit) => Math.max(1, Math.ceil(bytes / unit));
  const table = {
    used: { writes: 0, reads: 0 },
    get: async (pk) => (await client.send(new GetCommand({ TableName, Key: { pk } }))).Item,
    change: async (pk, change) => table.put(change(await table.get(pk))),
    async put(...items) {
      for (const Item of items) await table.send(new PutCommand({ TableName, Item }));
    },
    /** Batch reads find these copies of an item. They are kept in memory, since storing thousands would be slow. */
    copy(item, keys) {
      const size = sizeOf(item);
      for (const pk of keys) {
        copies.set(pk, { ...item, pk });
        sizes.set(pk, size + pk.length - item.pk.length);
      }
    },
    async send(command) {
      const { RequestItems, ...input } = command.input;
      const { Item, Key = Item, Keys = [Key], ConsistentRead } = RequestItems?.[TableName] ?? input;
      if (/Get/.test(command.constructor.name)) {
        table.used.reads += sum(Keys.map(({ pk }) => unitsOf(sizes.get(pk), 4096))) / (ConsistentRead ? 1 : 2);
        if (!RequestItems) return client.send(command);
        const copied = Keys.flatMap(({ pk }) => copies.get(pk) ?? []);
        const stored = copied.length < Keys.length ? (await client.send(command)).Responses[TableName] : [];
        return { Responses: { [TableName]: [...copied, ...stored] } };
      }
      const before = sizes.get(Key.pk) ?? 0;
      return client.send(command).finally(async () => {
        sizes.set(Key.pk, sizeOf(await table.get(Key.pk)));
        table.used.writes += unitsOf(Math.max(before, sizeOf(Item), sizes.get(Key.pk)), 1024);
      });
    },
  };
  return table;
}

/** `take()` returns what the calls since the last `take()` used, as a list for each route key. */
export async function meteredApi(stack) {
  const deployed = await standUp(stack);
  const { CATALOGUE_HASH, BUCKET_CACHE_BYTES } = stack.lambda('start').Environment.Variables;
  const environment = { ...deployed.aws.environment, ...deployed.aws.unmetered, CATALOGUE_HASH, BUCKET_CACHE_BYTES };
  const client = connectToDynamoDb(environment);
  const table = meteredTable(client, environment.TABLE_NAME);
  let calls = {};

  /** A cold instance, since one with nothing in memory reads the most. It has no deadline, since metering is slow. */
  async function callAction(event) {
    const lines = [];
    const ports = awsPorts(environment, { client: table })(new AbortController().signal);
    const log = (line) => lines.push(line);
    return { reply: await createHandler(API_ROUTES, ACTIONS, () => ports, log)(event), log: lines.join() };
  }

  async function send(route, event) {
    table.used = { writes: 0, reads: 0 };
    const { reply, log } = await (route.lambda === 'site' ? deployed.call(event) : callAction(event));
    expect(reply.statusCode).toBeLessThan(500);
    const body = Buffer.byteLength(reply.body, reply.isBase64Encoded ? 'base64' : 'utf8');
    const bytes = GATEWAY_BYTES + JSON.stringify(reply.headers).length + body;
    calls[event.routeKey] ??= [];
    calls[event.routeKey].push({ ...table.used, bytes, logBytes: LOG_EVENT_BYTES + Buffer.byteLength(log) });
    return reply;
  }

  function take() {
    const taken = calls;
    calls = {};
    return taken;
  }

  async function stop() {
    client.destroy();
    await deployed.stop();
  }
  return { api: apiThrough(send), send, table, take, stop };
}

/** Makes one call of a list of calls, unit by unit. */
export function combined(calls, combine) {
  return Object.fromEntries(Object.keys(calls[0]).map((unit) => [unit, combine(calls.map((call) => call[unit]))]));
}
