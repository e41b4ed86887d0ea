// The DynamoDB and S3 clients share these HTTP settings.
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { NodeHttpHandler } from '@smithy/node-http-handler';

export const ATTEMPTS = 3;

/**
 * The timeout is short so that all attempts fit in a request's deadline. It counts only idle time, so a large download
 * may take longer.
 */
const IDLE_TIMEOUT_MS = 900;

/** The timeouts end an attempt that hangs, which is common when a socket died while the Lambda was frozen. */
export function httpWithTimeouts(): NodeHttpHandler {
  return new NodeHttpHandler({ connectionTimeout: IDLE_TIMEOUT_MS, socketTimeout: IDLE_TIMEOUT_MS });
}

/** The SDK's stream collector and `stream.toArray` both load extra Node modules, which would slow a cold start. */
export async function readAll(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  await once(
    stream.on('data', (chunk) => chunks.push(chunk)),
    'end',
  );
  return Buffer.concat(chunks);
}
