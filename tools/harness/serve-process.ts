import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { DIST } from '../../files/package-paths';

export const BIN = join(DIST, 'cli.js');

export interface ServeProcess {
  readonly url: string;
  readonly pid: number;
  output(): string;
  /** Stops the server and returns its exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs `wickedwords serve` on a free port, as a user would, for tests and benchmarks. */
export function spawnServe(options: readonly string[], bin = BIN, cwd?: string): Promise<ServeProcess> {
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', ...options], { cwd });
  const closed = once(child, 'close');
  let output = '';

  async function stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    child.kill(signal);
    return (await closed)[0];
  }

  return new Promise((resolve, reject) => {
    let url: string | undefined;
    const collect = (chunk: Buffer): void => {
      output += chunk;
      url ??= /Listening on (\S+)\n/.exec(output)?.[1];
      if (url) resolve({ url, pid: child.pid as number, output: () => output, stop });
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    closed.then(() => reject(new Error(`serve ended: ${output}`)), reject);
  });
}
