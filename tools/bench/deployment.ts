import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventFor } from '../../dev-server/event';
import { compileLists } from '../../files/compile-lists';
import { findLists } from '../../files/list-folder';
import { lambdaFolder } from '../../files/package-paths';
import { BUCKET_CACHE_BYTES } from '../../lambdas/sizing';
import { invoke } from '../harness/invoke';
import { type LocalAws, startLocalAws } from '../harness/local-aws';
import { bundleRival, type Workbench } from './workbench';

export type Build = 'ours' | 'usual';
export type Call = readonly [path: string, body?: object];

export interface Answered {
  readonly body: { readonly id: string; readonly player: string; readonly played: number };
  readonly ms: number;
}

/** Our bundles and the rival's, with the default lists, on one local DynamoDB and S3. */
export interface Deployment {
  readonly aws: LocalAws;
  readonly environment: Record<string, string>;
  /** Makes the calls, which are all for one Lambda, in one new process. Metering adds time. */
  run(build: Build, calls: readonly Call[], isMetered?: boolean): Promise<Answered[] & { peakMb: number }>;
}

export async function deploy(workbench: Workbench): Promise<Deployment> {
  const s3 = join(workbench.folder, 's3');
  const { catalogueHash } = compileLists(findLists({ words: workbench.wordsFolder }), s3);
  mkdirSync(join(s3, 'plain'));
  for (const { name, words } of workbench.lists) {
    writeFileSync(join(s3, 'plain', Buffer.from(name).toString('hex')), words.join('\n'));
  }
  const aws = await startLocalAws(join(workbench.folder, 'dynamodb'), s3);
  const environment = {
    ...aws.environment,
    CATALOGUE_HASH: catalogueHash,
    BUCKET_CACHE_BYTES: `${BUCKET_CACHE_BYTES}`,
  };
  const [usualPlay, usualState] = ['usual-play', 'usual-state'].map((name) => bundleRival(workbench, name));

  const run: Deployment['run'] = async (build, calls, isMetered) => {
    const headers = { 'content-type': 'application/json' };
    const routed = calls.map(([target, body]) =>
      eventFor({ method: body ? 'POST' : 'GET', target, headers, body: Buffer.from(JSON.stringify(body) ?? '') }),
    );
    const { lambda } = routed[0].route;
    const files = { ours: join(lambdaFolder(lambda), 'index.js'), usual: lambda === 'state' ? usualState : usualPlay };
    const invocation = { file: files[build], events: routed.map(({ event }) => event) };
    const { answers, peakMb } = await invoke(invocation, { ...environment, ...(!isMetered && aws.unmetered) });
    for (const { reply } of answers) assert(reply.statusCode < 300, reply.body);
    return Object.assign(
      answers.map(({ reply, ms }) => ({ body: JSON.parse(reply.body), ms })),
      { peakMb },
    );
  };

  return { aws, environment, run };
}

/** Each game's guesses, one game after another. */
export function guessesIn(games: readonly Answered[], guesses: Iterable<string>): Call[] {
  return games.flatMap(({ body }) =>
    [...guesses].map((guess, turn): Call => [`/games/${body.id}/guesses`, { turn, guess }]),
  );
}
