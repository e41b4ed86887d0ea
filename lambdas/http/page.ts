// Fills the page's template for one request. `files/site-page.ts` describes its parts.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import acceptedLanguages from 'negotiator/lib/language.js';
import type { SiteFile } from '../../files/site-file';
import type { Page } from '../../files/site-page';

export interface Resource extends SiteFile {
  base64In(encoding: string): string;
}

const PROTOCOL = process.env.SITE_PROTOCOL ?? 'https';
const COOKIE = 'lang=';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
/** Compressing the page takes milliseconds, so a warm function keeps each body. A site has only a few origins. */
const bodies = new Map<string, string>();

export function pageFor(event: APIGatewayProxyEventV2, folder: string): Resource {
  const read = <Value>(name: string): Value => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));
  const page = read<Page>('page');
  const offered = [...page.languages];
  const bestOf = (tags = ''): string | undefined => acceptedLanguages(tags, offered)[0];
  const chosen = bestOf(event.queryStringParameters?.lang);
  const remembered = bestOf(event.cookies?.find((cookie) => cookie.startsWith(COOKIE))?.slice(COOKIE.length));
  const language = chosen ?? remembered ?? bestOf(event.headers['accept-language']) ?? offered[0];

  function base64In(encoding: string): string {
    // A link's preview needs the icon's whole address. The gateway vouches for this name, as it does not for `Host`.
    const origin = `${PROTOCOL}://${event.requestContext.domainName.replace(/[^\w.:[\]-]/g, '')}`;
    const key = `${page.version} ${origin} ${language} ${encoding}`;
    if (!bodies.has(key)) {
      const slots: Page['slots'] = { ...page.slots, ...read<Page['slots']>(`page.${language}`), origin };
      const html = Buffer.from(page.template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => slots[name]));
      bodies.set(key, (encoding === 'gzip' ? gzipSync(html) : html).toString('base64'));
    }
    return bodies.get(key) as string;
  }

  return {
    headers: {
      ...page.headers,
      etag: `W/"${page.version}-${language}"`,
      vary: 'accept-encoding, accept-language, cookie',
      'content-language': language,
      // The choice is kept in a cookie, so that the next visit gets its language with no further request.
      ...(chosen && { 'set-cookie': `${COOKIE}${chosen}; Max-Age=${COOKIE_SECONDS}; SameSite=Lax` }),
    },
    encodings: ['gzip', 'identity'],
    base64In,
  };
}
