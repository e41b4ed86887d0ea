// The build bundles the page, and this folder makes a site of it with the owner's name and lists. That happens at
// synthesis and when `serve` starts. The site's function then only reads the files.
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPACT_LIST } from '../files/built-in-lists';
import { lambdaFolder } from '../files/package-paths';
import { alphabetOf } from '../shared/words/alphabet';
import type { CataloguedList } from '../shared/words/catalogue';
import { spell } from '../shared/words/entry';
import type { Brand } from './brand';
import { type BuiltPage, brandedPage, manifestOf, sha256 } from './page';

export { type Brand, readBrand, type SiteSettings } from './brand';

export interface SiteContents {
  readonly brand?: Brand;
  /** The backend serves these lists. */
  readonly lists?: readonly CataloguedList[];
  readonly blocked?: readonly string[];
}

/** Writes all that the site's function reads into `folder`: a copy of its own, or the one that SITE_FOLDER names. */
export function writeSite(folder: string, { brand = {}, lists = [], blocked = [] }: SiteContents = {}): void {
  const source = lambdaFolder('site');
  const read = (name: string): string => readFileSync(join(source, name), 'utf8');
  const write = (name: string, content: string | Buffer): void => writeFileSync(join(folder, 'site', name), content);
  if (folder !== source) cpSync(join(source, 'site'), join(folder, 'site'), { recursive: true });

  const built: BuiltPage = JSON.parse(read('built-page.json'));
  const page = brandedPage(built, brand, lists);
  const words = deviceWords(blocked);
  const version = sha256(JSON.stringify([built, page, brand, words]));
  write('site.json', JSON.stringify({ ...page, version }));
  write('manifest.json', JSON.stringify(manifestOf(built, brand)));
  write('device.js', `const WORDS = ${JSON.stringify(words)};\n${read('device.js')}`);
  // A browser fetches the offline files again only when the worker's text changes.
  write('service-worker.js', `${read('service-worker.js')}// ${version}\n`);
  if (brand.icon) write('icon.png', brand.icon.bytes);
}

/** Anyone can read the words on a device, so they come from the package's own list and never from the owner's. */
function deviceWords(blocked: readonly string[]): string {
  const unwanted = new Set(blocked.map((entry) => spell(entry, alphabetOf(COMPACT_LIST.language))));
  const lines = readFileSync(COMPACT_LIST.path, 'utf8').split('\n');
  return lines.filter((line) => !unwanted.has(line.split('\t')[0])).join('\n');
}

/** A flood is priced by the site's largest answer, which is `device.js` uncompressed. */
export function largestSiteFile(): number {
  return statSync(join(lambdaFolder('site'), 'site', 'device.js')).size;
}
