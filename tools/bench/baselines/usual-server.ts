// The usual build behind the same local gateway, DynamoDB and S3 as `wickedwords serve`.
import { join } from 'node:path';
import type { Handler } from '../../../lambdas/http/handler';
import { createGateway } from '../../../lambdas/local/gateway';
import { listen } from '../../../lambdas/local/listen';
import { startLocalAws } from '../../harness/local-aws';

const BARE_PAGE = `<script type="module">
  const game = await fetch('/games', { method: 'POST', headers: { 'content-type': 'application/json' }, body: localStorage['wickedwords.settings'] });
  document.body.innerHTML = '<button>' + (await game.json()).pattern + '</button>';
</script><body>`;

async function serve(folder: string): Promise<void> {
  const aws = await startLocalAws(join(folder, 'usual-dynamodb'), join(folder, 's3'));
  Object.assign(process.env, aws.environment, aws.unmetered);
  const play: Handler = require('./usual-play').handler;
  const state: Handler = require('./usual-state').handler;
  const site: Handler = async () => ({ statusCode: 200, headers: { 'content-type': 'text/html' }, body: BARE_PAGE });
  const { url } = await listen(createGateway({ start: play, guess: play, state, review: state, site }));
  console.log(`Listening on ${url}`);
}

void serve(process.argv.at(-1) as string);
