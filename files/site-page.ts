// The page is a template with `{{slots}}`. The build gives the styles, the script and each language's text, this file
// gives what depends on the owner's settings, and the site's function fills them in for each request.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CataloguedList } from '../shared/words/catalogue';
import { lambdaFolder } from './package-paths';
import { accentStyle } from './site-accent';
import type { Brand } from './site-brand';
import { COMMON_HEADERS, sha256, writeSiteFile } from './site-file';

/** The build writes this to `built-page.json`, and each language's slots to `page.LANGUAGE.json`. */
export interface BuiltPage {
  readonly template: string;
  readonly style: string;
  readonly script: string;
  /** The page's text comes in these languages. English is first. */
  readonly languages: readonly string[];
  readonly textsHash: string;
  /** The page asks for its later scripts by this version. */
  readonly scriptsVersion: string;
  readonly manifest: { readonly description: string; readonly theme_color: string; readonly icons: readonly object[] };
  readonly title: string;
  readonly iconUrl: string;
}

/** The site's function reads this from `page.json`, to answer with the page. */
export interface Page extends Pick<BuiltPage, 'template' | 'languages'> {
  /** The HTML for each slot that does not depend on the request. */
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
  const { template, style, script, languages, manifest } = built;
  const { title = built.title, description = manifest.description, color = manifest.theme_color, icon } = brand;
  const accent = brand.color ? accentStyle(brand.color) : '';
  const slots = {
    title: escapeHtml(title),
    description: escapeHtml(description),
    icon: icon ? 'icon.png' : built.iconUrl,
    accent,
    style,
    script,
    site: scriptJson({ title, privacyUrl: brand.privacyUrl, languages, lists: lists.map(summaryOf) }),
  };
  const headers = {
    ...COMMON_HEADERS,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policyFor(script, [style, accent]),
  };
  const version = sha256(JSON.stringify([template, slots, headers, built.textsHash]));
  const page: Page = { template, languages, slots, headers, version };
  writeFileSync(join(folder, 'site', 'page.json'), JSON.stringify(page));

  const icons = icon
    ? [{ src: 'icon.png', sizes: `${icon.pixels}x${icon.pixels}`, type: 'image/png' }]
    : manifest.icons;
  const app = { ...manifest, name: title, description, background_color: color, theme_color: color, icons };
  writeSiteFile(folder, 'manifest.json', JSON.stringify(app), { 'content-type': 'application/manifest+json' });
  if (icon) writeSiteFile(folder, 'icon.png', icon.bytes, { 'content-type': 'image/png' }, ['identity']);
  return version;
}

/** The page carries this much of each list, so that neither a first game nor Today waits for `GET /lists`. */
function summaryOf({ name, language, buckets }: Lists[number]): object {
  return { name, language, modes: [...new Set(buckets.flatMap(({ playable }) => Object.keys(playable)))] };
}

function policyFor(script: string, styles: readonly string[]): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script)}' 'self'`,
    `style-src ${styles.map((style) => `'sha256-${sha256(style)}'`).join(' ')}`,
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
