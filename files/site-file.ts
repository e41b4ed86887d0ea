import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';

/** An HTTP API compresses nothing, so each file is compressed beforehand. `NAME.json` describes it. */
export interface SiteFile {
  readonly headers: Readonly<Record<string, string>> & { readonly etag: string };
  /** Each encoding's body is in `NAME.ENCODING.base64`. The best is first, and the last is for a caller that accepts none. */
  readonly encodings: readonly string[];
}

type Content = string | Buffer;

const ENCODERS = {
  br: brotliCompressSync,
  gzip: (content: Content) => gzipSync(content, { level: 9 }),
  identity: (content: Content) => Buffer.from(content),
};

export const COMMON_HEADERS = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' };

export function sha256(content: Content): string {
  return createHash('sha256').update(content).digest('base64');
}

/** Writes a file's headers and its body in each encoding, and gives its ETag. */
export function writeSiteFile(
  folder: string,
  name: string,
  content: Content,
  headers: Record<string, string>,
  encodings: readonly (keyof typeof ENCODERS)[] = ['br', 'gzip', 'identity'],
): string {
  const file: SiteFile = { headers: { ...headers, ...COMMON_HEADERS, etag: `W/"${sha256(content)}"` }, encodings };
  mkdirSync(join(folder, 'site'), { recursive: true });
  writeFileSync(join(folder, 'site', `${name}.json`), JSON.stringify(file));
  for (const encoding of encodings) {
    writeFileSync(join(folder, 'site', `${name}.${encoding}.base64`), ENCODERS[encoding](content).toString('base64'));
  }
  return file.headers.etag;
}
