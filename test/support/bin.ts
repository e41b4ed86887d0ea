import { execFile } from 'node:child_process';
import { BIN } from '../../tools/harness/serve-process';

/** Runs the built bin. A hang ends as a null status. */
export function run(args, input = '', options = {}) {
  return new Promise((resolve) => {
    const settings = { timeout: 60_000, maxBuffer: 2 ** 26, ...options };
    const child = execFile(process.execPath, [BIN, ...args], settings, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}

export function expectOneLine(result, status, pattern) {
  expect(result.stderr).toMatch(/^wickedwords: [^\n]+\n$/);
  expect(result.stderr).toMatch(pattern);
  expect(result.status).toBe(status);
}
