import type { Readable } from 'node:stream';

/** The SDK's own collector first asks whether this is a web stream, which makes Node load them. */
export async function readAll(stream: Readable): Promise<Uint8Array> {
  return Buffer.concat(await stream.toArray());
}
