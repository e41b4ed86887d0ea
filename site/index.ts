// The build bundles the page, and this folder makes a site of it with the owner's name and lists. That happens at
// synthesis and when `serve` starts. The site's function then only reads the files.
import { hash } from 'node:crypto';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPACT_LIST } from '../files/built-in-lists';
import type { CompiledLists } from '../files/compile-lists';
import { lambdaFolder } from '../files/package-paths';
import { withoutBlocked } from '../shared/words/built-in-format';
import type { Brand } from './brand';
import { type BuiltPage, brandedPage, manifestOf } from './page';

export { type Brand, readBrand, type SiteSettings } from './brand';

/** Writes all that the site's function reads into `folder`: a copy of its own, or the one that SITE_FOLDER names. */
export function writeSite(folder: string, brand: Brand = {}, lists?: CompiledLists): void {
  const source = lambdaFolder('site');
  const read = (name: string): string => readFileSync(join(source, name), 'utf8');
  const write = (name: string, content: string | Buffer): void => writeFileSync(join(folder, 'site', name), content);
  if (folder !== source) cpSync(join(source, 'site'), join(folder, 'site'), { recursive: true });

  const built: BuiltPage = JSON.parse(read('built-page.json'));
  const page = brandedPage(built, brand, lists?.catalogue.lists ?? []);
  // Anyone can read the words on a device, so they come from the package's own list and never from the owner's.
  const words = withoutBlocked(readFileSync(COMPACT_LIST.path, 'utf8'), COMPACT_LIST.language, lists?.blocked);
  const version = hash('sha256', JSON.stringify([built, page, brand, words]), 'base64');
  write('site.json', JSON.stringify({ ...page, version }));
  write('manifest.json', JSON.stringify(manifestOf(built, brand)));
  write('device.js', `const WORDS = ${JSON.stringify(words)};\n${read('device.js')}`);
  // A browser fetches the offline files again only when the worker's text changes.
  write('service-worker.js', `${read('service-worker.js')}// ${version}\n`);
  if (brand.icon) write('icon.png', brand.icon.bytes);
}

/** A flood is priced by the site's largest answer, which is `device.js` uncompressed. */
export function largestSiteFile(): number {
  return statSync(join(lambdaFolder('site'), 'site', 'device.js')).size;
}
