import { createHash } from 'node:crypto';

/**
 * Compiled word lists are content-addressed: this hash names an object in S3, and verifies the object
 * when it is loaded.
 */
export function contentHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
