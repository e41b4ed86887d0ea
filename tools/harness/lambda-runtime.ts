// This script emulates Lambda's runtime in a separate process: it loads one bundle and passes events to the handler.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Invocation, Run } from './invoke';

const { file, events }: Invocation = JSON.parse(readFileSync(0, 'utf8'));
let started = performance.now();
// The real runtime also loads CommonJS with import(), which finds only the exports that Node can detect statically.
const { handler } = await import(pathToFileURL(file).href);
const answers: Run['answers'] = [];
for (const event of events) {
  const reply = await handler(event);
  answers.push({ reply, ms: performance.now() - started });
  started = performance.now();
}
// On Linux, maxRSS starts at the parent process's value, so it would report the benchmark's own memory.
const peakKb =
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;
const run: Run = { answers, peakMb: peakKb / 1024 };
writeFileSync(3, JSON.stringify(run));
process.exit();
