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
import { bundleBaseline, type Workbench } from './workbench';

export type Build = 'ours' | 'usual';
export type ApiRequest = readonly [path: string, body?: object];

export interface TimedAnswer {
  readonly body: { readonly id: string; readonly player: string; readonly room: string; readonly played: number };
  readonly ms: number;
}

/**
 * A deployment runs our Lambda bundles and the baseline's against one local DynamoDB and S3, with the default lists.
 */
export interface Deployment {
  readonly aws: LocalAws;
  readonly environment: Record<string, string>;
  /**
   * Sends the requests to one new process, so they must all be for the same Lambda. Metering capacity units adds time.
   */
  run(build: Build, requests: readonly ApiRequest[], isMetered?: boolean): Promise<TimedAnswer[] & { peakMb: number }>;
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
  const [usualPlay, usualState] = ['usual-play', 'usual-state'].map((name) => bundleBaseline(workbench, name));

  const run: Deployment['run'] = async (build, requests, isMetered) => {
    const headers = { 'content-type': 'application/json' };
    const routed = requests.map(([target, body]) =>
      eventFor({ method: body ? 'POST' : 'GET', target, headers, body: Buffer.from(JSON.stringify(body) ?? '') }),
    );
    const { lambda } = routed[0].route;
    const files = { ours: join(lambdaFolder(lambda), 'index.js'), usual: lambda === 'state' ? usualState : usualPlay };
    const invocation = { file: files[build], events: routed.map(({ event }) => event) };
    const { answers, peakMb } = await invoke(invocation, { ...environment, ...(!isMetered && aws.unmetered) });
    for (const { reply } of answers) assert(reply.statusCode < 300, reply.body);
    return Object.assign(
      answers.map(({ reply, ms }) => ({
        body: reply.body.startsWith('{') && JSON.parse(reply.body),
        ms,
      })),
      { peakMb },
    );
  };

  return { aws, environment, run };
}

/** Builds the requests that play the same guesses in each game, one game after another. */
export function guessesIn(games: readonly TimedAnswer[], guesses: Iterable<string>): ApiRequest[] {
  return games.flatMap(({ body }) =>
    [...guesses].map((guess, turn): ApiRequest => [`/games/${body.id}/guesses`, { turn, guess }]),
  );
}
