import { createHash } from 'node:crypto';

/** Names a compiled object, and checks it when a function loads it. */
export function contentHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
