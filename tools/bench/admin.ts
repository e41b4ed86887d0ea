import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LOCAL_IDENTITY, LOCAL_TABLE, startLocalDynamoDb } from '../../dev-server/local-dynamodb';
import { BIN } from '../harness/serve-process';
import { storeGames } from '../harness/stored-games';
import { mapSeries } from './measure';
import { atMost, type Row } from './rows';
import type { Workbench } from './workbench';

const GAMES = [10_000, 100_000];
const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const COMMANDS = [['stats'], ['export'], ['erase', 'player-0', '--yes']];

export async function* benchAdmin({ folder }: Workbench): AsyncGenerator<Row> {
  const bySize = await mapSeries(GAMES, async (count) => {
    const { url, stop } = await startLocalDynamoDb(join(folder, `admin-${count}`));
    const env = { ...LOCAL_IDENTITY, AWS_ENDPOINT_URL_DYNAMODB: url };
    await storeGames(env, count);
    return mapSeries(COMMANDS, async (command) => {
      const started = performance.now();
      const args = ['--import', REPORT_PEAK, BIN, 'admin', ...command, '--table', LOCAL_TABLE];
      const { stderr } = await promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 28 });
      return { seconds: (performance.now() - started) / 1000, peakMb: Number(stderr) / 1024 };
    }).finally(stop);
  });
  for (const [place, [name]] of COMMANDS.entries()) {
    const of = (measure: 'seconds' | 'peakMb'): number[] => bySize.map((runs) => runs[place][measure]);
    yield atMost(`\`admin ${name}\` on 10,000 and 100,000 games`, of('seconds'), 's');
    yield atMost('Its peak memory', of('peakMb'), 'MB');
  }
}
