// The page is one file in two parts. Its start is a short template that names the owner and the site's address. The
// rest holds the styles, one language's text and the script, and the build compresses it once for each language.
// The later screens are in two parts too: `screens.LANGUAGE.js` has their messages, and `screens.deflate` the script.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE } from '../shared/words/alphabet';
import { type CataloguedList, DEFAULT_LIST } from '../shared/words/catalogue';
import { lambdaFolder } from './package-paths';
import { accentStyle } from './site-accent';
import type { Brand } from './site-brand';
import { COMMON_HEADERS, sha256, writeSiteFile } from './site-file';

/** The build describes the page in `built-page.json`, and writes each language's rest to `page.LANGUAGE.deflate`. */
export interface BuiltPage {
  readonly start: string;
  /** Each language that the page's text comes in maps to its direction. English is first. */
  readonly directions: Readonly<Record<string, 'ltr' | 'rtl'>>;
  readonly manifest: { readonly description: string; readonly theme_color: string; readonly icons: readonly object[] };
  readonly title: string;
  readonly iconUrl: string;
  readonly hashes: { readonly script: string; readonly styles: readonly string[]; readonly files: string };
  /** This is the size of the largest rest, before it is compressed. */
  readonly largestRestBytes: number;
}

/** The site's function reads this from `page.json`, to answer with the page. */
export interface Page extends Pick<BuiltPage, 'start' | 'directions'> {
  /** These are the HTML for the `{{slots}}` of the start, except for those that depend on the request. */
  readonly slots: Readonly<Record<string, string>>;
  readonly headers: Readonly<Record<string, string>>;
  readonly version: string;
}

type Lists = readonly Pick<CataloguedList, 'name' | 'language' | 'buckets'>[];

export function readBuiltPage(): BuiltPage {
  return JSON.parse(readFileSync(join(lambdaFolder('site'), 'built-page.json'), 'utf8'));
}

/** Writes the parts of the site that depend on the owner's settings, and gives the page's version. */
export function writePage(folder: string, brand: Brand, lists: Lists): string {
  const built = readBuiltPage();
  const { start, directions, hashes, manifest } = built;
  const { title = built.title, description = manifest.description, color = manifest.theme_color, icon } = brand;
  const accent = brand.color ? accentStyle(brand.color) : '';
  const slots = {
    title: escapeHtml(title),
    description: escapeHtml(description),
    icon: icon ? 'icon.png' : built.iconUrl,
    accent,
    site: scriptJson({ title, languages: Object.keys(directions), firstLists: firstListsOf(lists) }),
  };
  const headers = {
    ...COMMON_HEADERS,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policyFor(hashes, accent),
  };
  const version = sha256(JSON.stringify([start, slots, headers, hashes]));
  const page: Page = { start, directions, slots, headers, version };
  writeFileSync(join(folder, 'site', 'page.json'), JSON.stringify(page));

  const icons = icon
    ? [{ src: 'icon.png', sizes: `${icon.pixels}x${icon.pixels}`, type: 'image/png' }]
    : manifest.icons;
  const app = { ...manifest, name: title, description, background_color: color, theme_color: color, icons };
  writeSiteFile(folder, 'manifest.json', JSON.stringify(app), { 'content-type': 'application/manifest+json' });
  if (icon) writeSiteFile(folder, 'icon.png', icon.bytes, { 'content-type': 'image/png' }, ['identity']);
  return version;
}

/** The page carries each language's first list, so that a newcomer's game need not wait for `GET /lists`. */
function firstListsOf(lists: Lists): Record<string, string> {
  // A list of dated rows alone has no buckets, and so no ordinary game.
  const playable = lists.filter(({ buckets }) => buckets.length > 0);
  const firsts = Object.fromEntries(playable.toReversed().map(({ language, name }) => [language, name]));
  return { ...firsts, [DEFAULT_LANGUAGE]: DEFAULT_LIST };
}

function policyFor({ script, styles }: BuiltPage['hashes'], accent: string): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${script}' 'self'`,
    `style-src ${[...styles, sha256(accent)].map((hash) => `'sha256-${hash}'`).join(' ')}`,
    "connect-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With no `<` in it, JSON cannot end the script element that holds it. */
export function scriptJson(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
