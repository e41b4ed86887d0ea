import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Level } from 'level';
import { UserError } from '../files/user-error';
import { PARTITION_KEY } from '../lambdas/adapters/table';
import { LOOPBACK, type Service } from './listen';

export const LOCAL_TABLE = 'games';

/** These credentials are dummies, so that local code can never act on the user's real AWS account. */
export const LOCAL_IDENTITY = {
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'local',
  AWS_SECRET_ACCESS_KEY: 'local',
  AWS_SESSION_TOKEN: 'local',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

const RESTART_PAUSE_MS = 250;

const DYNALITE_THREAD = `
  const { parentPort, workerData: { dynalite, path, port, host } } = require('node:worker_threads');
  const server = require(dynalite)({ path }).listen(port, host, () => parentPort.postMessage(server.address().port));
`;

/**
 * Starts dynalite, a local DynamoDB that keeps its data in a LevelDB folder, with the games table ready.
 *
 * A failed write makes dynalite throw, which ends its worker thread. A new thread takes over the port once the folder
 * is writable again. Keeping the old thread would lose data: LevelDB would acknowledge writes that follow the
 * half-written record in its log, and then drop them when it is next opened.
 */
export async function startLocalDynamoDb(path: string, onFailure?: (error: Error) => void): Promise<Service> {
  const stopping = new AbortController();
  let port = 0;
  let thread: Worker;
  let restarted = Promise.resolve();

  async function start(): Promise<void> {
    await checkIsWhole(path);
    await writeTable(path);
    const workerData = { dynalite: require.resolve('dynalite'), path, port, host: LOOPBACK };
    thread = new Worker(DYNALITE_THREAD, { eval: true, workerData });
    [port] = await once(thread, 'message');
    thread.on('error', (error) => {
      onFailure?.(error);
      restarted = restart();
    });
  }

  async function restart(): Promise<void> {
    await thread.terminate();
    while (!stopping.signal.aborted) {
      try {
        return await start();
      } catch {
        await sleep(RESTART_PAUSE_MS);
      }
    }
  }

  await start();
  return {
    url: `http://${LOOPBACK}:${port}`,
    async stop() {
      stopping.abort();
      await restarted;
      await thread.terminate();
    },
  };
}

/** Without its file CURRENT, LevelDB takes a folder for a new one, and deletes the data that is in it. */
async function checkIsWhole(path: string): Promise<void> {
  const names = await readdir(path).catch((): string[] => []);
  if (names.includes('CURRENT') || !names.some((name) => /\.(ldb|log)$/.test(name))) return;
  throw new UserError(
    `${path} holds games, but its file CURRENT is missing. ` +
      'Write that file again, with one line: the name of the newest MANIFEST file there.',
  );
}

/**
 * Creates the table by writing dynalite's metadata directly.
 * Dynalite's CreateTable takes two writes, and a crash between them would leave the table unusable for good.
 */
async function writeTable(path: string): Promise<void> {
  const level = new Level<string, object>(path, { valueEncoding: 'json' });
  try {
    await level.open();
    await level.put(`table~${LOCAL_TABLE}`, {
      TableName: LOCAL_TABLE,
      TableStatus: 'ACTIVE',
      KeySchema: [{ AttributeName: PARTITION_KEY, KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: PARTITION_KEY, AttributeType: 'S' }],
    });
  } finally {
    await level.close();
  }
}
