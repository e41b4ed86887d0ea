import { createHash } from 'node:crypto';

/** A compiled list's objects are named in S3 by this hash, which also verifies them when they are loaded. */
export function contentHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
