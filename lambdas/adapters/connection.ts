// How the functions talk to DynamoDB and S3 alike.
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { NodeHttpHandler } from '@smithy/node-http-handler';

export const ATTEMPTS = 3;

/** Short enough that the attempts fit in a request's deadline. A large download is not silent, so it may take longer. */
const IDLE_TIMEOUT_MS = 900;

/** Drops an attempt that hangs, as one on a socket that died while the function was frozen often does. */
export function httpWithTimeouts(): NodeHttpHandler {
  return new NodeHttpHandler({ connectionTimeout: IDLE_TIMEOUT_MS, socketTimeout: IDLE_TIMEOUT_MS });
}

/** The SDK's own collector makes Node load web streams, and `stream.toArray` its iterators, at a cold start. */
export async function readAll(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  await once(
    stream.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  return Buffer.concat(chunks);
}
