// Puts the page, or its later screens, together for one request, from the parts that `files/site-page.ts` describes.
import { readFileSync } from 'node:fs';
import { constants, crc32, gzipSync, inflateRawSync } from 'node:zlib';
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

export function pageFor(event: APIGatewayProxyEventV2, folder: string): Resource {
  const page = pageIn(folder);
  const offered = Object.keys(page.directions);
  const bestOf = (tags = ''): string | undefined => acceptedLanguages(tags, offered)[0];
  const chosen = bestOf(event.queryStringParameters?.lang);
  const remembered = bestOf(event.cookies?.find((cookie) => cookie.startsWith(COOKIE))?.slice(COOKIE.length));
  const language = chosen ?? remembered ?? bestOf(event.headers['accept-language']) ?? offered[0];

  function base64In(encoding: string): string {
    // A link's preview needs the icon's whole address. The gateway vouches for this name, as it does not for `Host`.
    const origin = `${PROTOCOL}://${event.requestContext.domainName.replace(/[^\w.:[\]-]/g, '')}`;
    const slots: Page['slots'] = { ...page.slots, language, direction: page.directions[language], origin };
    const start = Buffer.from(page.start.replace(/\{\{(\w+)\}\}/g, (_, name: string) => slots[name]));
    const deflated = readFileSync(`${folder}/page.${language}.deflate`);
    const whole = Buffer.concat([start, inflateRawSync(deflated)]);
    return (encoding === 'gzip' ? gzipOf(start, deflated, whole) : whole).toString('base64');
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

/** The script of the later screens is the same in every language, and one language's messages go in front of it. */
export function screensFor(event: APIGatewayProxyEventV2, folder: string): Resource {
  const { directions, headers, version } = pageIn(folder);
  const offered = Object.keys(directions);
  const language = offered.find((tag) => tag === event.queryStringParameters?.lang) ?? offered[0];
  return {
    headers: { ...headers, 'content-type': 'text/javascript; charset=utf-8', etag: `W/"${version}-${language}"` },
    encodings: ['gzip'],
    base64In() {
      const start = readFileSync(`${folder}/screens.${language}.js`);
      const deflated = readFileSync(`${folder}/screens.deflate`);
      return gzipOf(start, deflated, Buffer.concat([start, inflateRawSync(deflated)])).toString('base64');
    },
  };
}

function pageIn(folder: string): Page {
  return JSON.parse(readFileSync(`${folder}/page.json`, 'utf8'));
}

/**
 * Compresses only the start. A gzip stream that has been flushed may go on with blocks that were deflated beforehand,
 * and it ends with the checksum and the length of the whole (RFC 1952).
 */
function gzipOf(start: Buffer, deflatedRest: Buffer, whole: Buffer): Buffer {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(whole), 0);
  trailer.writeUInt32LE(whole.length, 4);
  return Buffer.concat([gzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }), deflatedRest, trailer]);
}
