import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createClient } from '../../clients/http';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { dateAt } from '../../shared/games/daily';
import { BIN, spawnServe } from '../harness/serve-process';
import { storeGames } from '../harness/stored-games';
import { mapSeries } from './measure';
import { atMost, type Row } from './rows';
import type { Workbench } from './workbench';

const GAMES = [10_000, 100_000];
/** The peak is sampled, because on Linux a child's `maxRSS` starts at its parent's. */
const REPORT_PEAK = `data:text/javascript,
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on('exit', () => console.error(sample()));`;

export async function* benchAdmin({ folder }: Workbench): AsyncGenerator<Row> {
  const bySize = await mapSeries(GAMES, async (count) => {
    const data = join(folder, `admin-${count}`);
    const commands = [['stats'], ['export'], ['erase', 'player-0', '--yes'], ...(await removalsIn(data))];
    const { url, stop } = await startLocalDynamoDb(join(data, 'dynamodb'));
    const env = { ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: url };
    await storeGames(env, count);
    return mapSeries(commands, async (command) => {
      const started = performance.now();
      const args = ['--import', REPORT_PEAK, BIN, 'admin', ...command, '--table', LOCAL_TABLE];
      const { stderr } = await promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 28 });
      return { name: command[0], seconds: (performance.now() - started) / 1000, peakMb: Number(stderr) / 2 ** 20 };
    }).finally(stop);
  });
  for (const [place, { name }] of bySize[0].entries()) {
    const seconds = bySize.map((runs) => runs[place].seconds);
    yield atMost(`\`admin ${name}\` on 10,000 and 100,000 games`, seconds, 's');
  }
  const peaks = bySize.map((runs) => Math.max(...runs.map(({ peakMb }) => peakMb)));
  yield atMost('The peak memory of any of them', peaks, 'MB');
}

/** Stores a room, a challenge and a daily in a new data folder, and gives the commands that remove them. */
async function removalsIn(data: string): Promise<string[][]> {
  const server = await spawnServe(['--data', data]);
  const client = createClient(server.url);
  const { room } = await client.createRoom({ player: (await client.createPlayer()).player });
  const { challenge } = await client.createChallenge({ secret: 'otter' });
  const daily = dateAt(Date.now());
  await client.start({ daily });
  await server.stop();
  return [
    ['delete-room', room, '--yes'],
    ['delete-challenge', challenge, '--yes'],
    ['redraw', daily, '--yes'],
  ];
}
