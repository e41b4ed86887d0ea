// The site's files, as its function reads them. The build makes most. The words for play on a device depend on the
// owner's `blockedWords`, so they are made again at synth and at `serve`.
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { builtInLists } from './built-in-lists';
import { openList } from './list-file';
import { lambdaFolder } from './package-paths';

/** An HTTP API compresses nothing, so each file is compressed beforehand. `NAME.json` describes it. */
export interface SiteFile {
  readonly headers: Readonly<Record<string, string>> & { readonly etag: string };
  /** Each encoding's body is in `NAME.ENCODING.base64`. The best is first, and the last is for a caller that accepts none. */
  readonly encodings: readonly string[];
}

const ENCODERS = {
  br: brotliCompressSync,
  gzip: (text: string) => gzipSync(text, { level: 9 }),
  identity: (text: string) => Buffer.from(text),
};

const DEVICE_LENGTHS = [5, 6, 7, 8];
/** Every visitor downloads the device's words, so their size adds to the cost of a flood of requests. */
const MOST_DEVICE_WORDS = 2400;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** Writes a file's headers and its body in each encoding, and gives its ETag. */
export function writeSiteFile(
  folder: string,
  name: string,
  text: string,
  headers: Record<string, string>,
  encodings: readonly (keyof typeof ENCODERS)[] = ['br', 'gzip', 'identity'],
): string {
  const file: SiteFile = {
    headers: {
      ...headers,
      etag: `W/"${sha256(text)}"`,
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    },
    encodings,
  };
  mkdirSync(join(folder, 'site'), { recursive: true });
  writeFileSync(join(folder, 'site', `${name}.json`), JSON.stringify(file));
  for (const encoding of encodings) {
    writeFileSync(join(folder, 'site', `${name}.${encoding}.base64`), ENCODERS[encoding](text).toString('base64'));
  }
  return file.headers.etag;
}

/** Writes all that the site's function reads into `folder`: a copy of its own, or the one that SITE_FOLDER names. */
export function writeSite(folder: string, blocked: readonly string[] = []): void {
  const built = lambdaFolder('site');
  if (folder !== built) cpSync(join(built, 'site'), join(folder, 'site'), { recursive: true });

  // Anyone can read the words on a device, so they come from the package's own list and never from the owner's.
  // Each line is a word, a tab and its meaning, which `clients/web/device.ts` only has to split.
  const english = openList(builtInLists([])[0], blocked).ofLengths(DEVICE_LENGTHS);
  const lines = DEVICE_LENGTHS.flatMap((length) => [...(english.byLength.get(length) ?? [])]).map((entry) =>
    entry.join('\t'),
  );
  const stride = Math.ceil(lines.length / MOST_DEVICE_WORDS);
  const words = lines.filter((_, index) => index % stride === 0).join('\n');
  const etag = writeSiteFile(folder, 'device-words.txt', words, { 'content-type': 'text/plain; charset=utf-8' }, [
    'gzip',
  ]);

  // A browser fetches the offline files again only when the worker's text changes.
  const worker = `${readFileSync(join(built, 'service-worker.js'), 'utf8')}// Words: ${etag}\n`;
  writeSiteFile(folder, 'service-worker.js', worker, { 'content-type': 'text/javascript' });
}

/** Gives the size of the site's largest answer, by which a flood is priced. Blocked words do not change it. */
export function largestSiteFile(): number {
  const folder = join(lambdaFolder('site'), 'site');
  const bodies = readdirSync(folder).filter((name) => name.endsWith('.base64'));
  return Math.max(...bodies.map((name) => Buffer.byteLength(readFileSync(join(folder, name), 'utf8'), 'base64')));
}
