// The build makes most of the site's files. This file makes those that depend on the owner's settings and lists, at
// synthesis and when `serve` starts.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf } from '../shared/words/alphabet';
import type { CataloguedList } from '../shared/words/catalogue';
import { spell } from '../shared/words/entry';
import { COMPACT_LIST } from './built-in-lists';
import { lambdaFolder } from './package-paths';
import { type Brand, MAX_ICON_BYTES } from './site-brand';
import { writeSiteFile } from './site-file';
import { readBuiltPage, writePage } from './site-page';

export interface SiteContents {
  readonly brand?: Brand;
  /** The backend serves these lists. */
  readonly lists?: readonly CataloguedList[];
  readonly blocked?: readonly string[];
}

/** Returns the lines of the compact list, less those of the blocked words. */
function deviceWords(blocked: readonly string[]): string {
  const unwanted = new Set(blocked.map((entry) => spell(entry, alphabetOf(COMPACT_LIST.language))));
  const lines = readFileSync(COMPACT_LIST.path, 'utf8').split('\n');
  return lines.filter((line) => !unwanted.has(line.split('\t')[0])).join('\n');
}

/** Writes all that the site's function reads into `folder`: a copy of its own, or the one that SITE_FOLDER names. */
export function writeSite(folder: string, { brand = {}, lists = [], blocked = [] }: SiteContents = {}): void {
  const built = lambdaFolder('site');
  if (folder !== built) cpSync(join(built, 'site'), join(folder, 'site'), { recursive: true });
  const version = writePage(folder, brand, lists);

  // Anyone can read the words on a device, so they come from the package's own list and never from the owner's.
  const device = `const WORDS = ${JSON.stringify(deviceWords(blocked))};\n${readFileSync(join(built, 'device.js'), 'utf8')}`;
  const headers = { 'content-type': 'text/javascript', 'x-version': readBuiltPage().scriptsVersion };
  // Brotli would take a second of each start of `serve`.
  const etag = writeSiteFile(folder, 'device.js', device, headers, ['gzip', 'identity']);

  // A browser fetches the offline files again only when the worker's text changes.
  const worker = `${readFileSync(join(built, 'service-worker.js'), 'utf8')}// Page: ${version} Device: ${etag}\n`;
  writeSiteFile(folder, 'service-worker.js', worker, { 'content-type': 'text/javascript' });
}

/** Gives the size of the site's largest answer, by which a flood is priced. The page is always smaller than `device.js`. */
export function largestSiteFile(): number {
  const folder = join(lambdaFolder('site'), 'site');
  const bodies = readdirSync(folder).filter((name) => name.endsWith('.base64'));
  const sizes = bodies.map((name) => Buffer.byteLength(readFileSync(join(folder, name), 'utf8'), 'base64'));
  return Math.max(MAX_ICON_BYTES, ...sizes);
}
