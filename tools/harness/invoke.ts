import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { transformSync } from 'esbuild';
import type { Reply } from '../../lambdas/http/reply';

export interface Invocation {
  readonly file: string;
  readonly events: readonly unknown[];
}

export interface Run {
  /** The first answer's time includes loading the bundle, as in a cold start. */
  readonly answers: { readonly reply: Reply; readonly ms: number }[];
  readonly peakMb: number;
}

/** This Node binary runs the bundles. CI sets it to Lambda's own version, whichever version runs the tests. */
export const LAMBDA_NODE = process.env.LAMBDA_NODE ?? process.execPath;

const RUNTIME = transformSync(readFileSync(join(__dirname, 'lambda-runtime.ts'), 'utf8'), { loader: 'ts' }).code;

/** Runs a Lambda bundle in a new process that has only the given environment variables. */
export async function invoke(invocation: Invocation, env: Record<string, string>): Promise<Run & { log: string }> {
  const child = spawn(LAMBDA_NODE, ['--input-type=module', '--eval', RUNTIME], {
    cwd: dirname(invocation.file),
    env,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  child.stdin.end(JSON.stringify(invocation));
  const [log, errors, result] = await Promise.all([1, 2, 3].map((fd) => text(child.stdio[fd] as Readable)));
  if (!result) throw new Error(`${invocation.file} failed: ${errors}`);
  return { ...JSON.parse(result), log };
}
