// The page is a template with `{{slots}}`. The build gives the styles, the script and each language's text, this file
// gives what depends on the owner's settings, and the site's function fills them in for each request.
import { hash } from 'node:crypto';
import type { CataloguedList } from '../shared/words/catalogue';
import { accentStyle } from './accent';
import type { Brand } from './brand';

/** The build writes this to `built-page.json`, and each language's slots to `page.LANGUAGE.json`. */
export interface BuiltPage extends Pick<Site, 'template' | 'languages' | 'scriptsVersion'> {
  readonly style: string;
  readonly script: string;
  /** The hash covers the other files that the build writes, so that a change to one gives the site a new version. */
  readonly filesHash: string;
  readonly manifest: { readonly name: string; readonly description: string; readonly theme_color: string };
  readonly iconUrl: string;
}

/** The site's function reads this from `site.json`. */
export interface Site {
  readonly template: string;
  /** The page's text comes in these languages. English is first. */
  readonly languages: readonly string[];
  /** The slots that do not depend on the request are already filled with HTML. */
  readonly slots: Readonly<Record<string, string>>;
  readonly contentSecurityPolicy: string;
  /** The page asks for its later scripts by this version. */
  readonly scriptsVersion: string;
  /** The version is a hash of all that the site serves, and is the ETag of each file. */
  readonly version: string;
}

export function brandedPage(built: BuiltPage, brand: Brand, lists: readonly CataloguedList[]): Omit<Site, 'version'> {
  const { template, style, script, languages, scriptsVersion, manifest } = built;
  const { title = manifest.name, description = manifest.description, privacyUrl } = brand;
  const accent = brand.color ? accentStyle(brand.color) : '';
  const slots = {
    title: escapeHtml(title),
    description: escapeHtml(description),
    icon: brand.icon ? 'icon.png' : built.iconUrl,
    accent,
    style,
    script,
    site: scriptJson({ title, privacyUrl, languages, lists: lists.map(summaryOf) }),
  };
  return { template, languages, scriptsVersion, slots, contentSecurityPolicy: policyFor(script, [style, accent]) };
}

export function manifestOf({ manifest }: BuiltPage, brand: Brand): object {
  const { title: name = manifest.name, description = manifest.description, color = manifest.theme_color, icon } = brand;
  const ownIcon = icon && { icons: [{ src: 'icon.png', sizes: `${icon.pixels}x${icon.pixels}`, type: 'image/png' }] };
  return { ...manifest, name, description, background_color: color, theme_color: color, ...ownIcon };
}

/** The page carries this much of each list, so that neither a first game nor Today waits for `GET /lists`. */
function summaryOf({ name, language, buckets }: CataloguedList): object {
  return { name, language, modes: [...new Set(buckets.flatMap(({ playable }) => Object.keys(playable)))] };
}

function policyFor(script: string, styles: readonly string[]): string {
  const sourceOf = (inline: string): string => `'sha256-${hash('sha256', inline, 'base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${sourceOf(script)} 'self'`,
    `style-src ${styles.map(sourceOf).join(' ')}`,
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
