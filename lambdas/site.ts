// Serves the files that `site/index.ts` has written. The page is filled in for the visitor's language.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import acceptedEncodings from 'negotiator/lib/encoding.js';
import acceptedLanguages from 'negotiator/lib/language.js';
import type { Route } from '../shared/api/route';
import { SITE_ROUTES } from '../shared/api/routes/site';
import type { Site } from '../site/page';
import type { Handler } from './http/handler';
import { withLogging } from './http/log';
import type { Reply } from './http/reply';

const FOLDER = join(process.env.SITE_FOLDER ?? __dirname, 'site');
const PROTOCOL = process.env.SITE_PROTOCOL ?? 'https';
const COOKIE = 'lang=';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

const read = (name: string): Buffer => readFileSync(join(FOLDER, name));
const site: Site = JSON.parse(read('site.json').toString());
/** An HTTP API compresses nothing, and doing so takes milliseconds, so a warm function keeps each body. */
const bodies = new Map<string, string>();

export const handler: Handler = withLogging(async (event) => ({ reply: serve(event) }));

function serve(event: APIGatewayProxyEventV2): Reply {
  const { rawPath: path, queryStringParameters: { version = site.scriptsVersion } = {} } = event;
  // A tab that was left open across a deploy asks for its own release's script, and must not get another's.
  const isOtherRelease = path.endsWith('.js') && version !== site.scriptsVersion;
  const type = Object.values<Route>(SITE_ROUTES).find((route) => route.path === path)?.file;
  if (!type || isOtherRelease) return { statusCode: 404, headers: {}, body: '' };

  const { headers: own, key = path, content = () => read(path) } = path === '/' ? pageFor(event) : {};
  const headers = {
    'content-type': type,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    etag: `W/"${site.version}"`,
    vary: 'accept-encoding',
    ...own,
  };
  if (event.headers['if-none-match'] === headers.etag) return { statusCode: 304, headers, body: '' };

  const isGzipped = acceptedEncodings(event.headers['accept-encoding'], ['gzip']).length > 0;
  const body = bodies.get(`${key} ${isGzipped}`) ?? (isGzipped ? gzipSync(content()) : content()).toString('base64');
  bodies.set(`${key} ${isGzipped}`, body);
  return {
    statusCode: 200,
    headers: { ...headers, ...(isGzipped && { 'content-encoding': 'gzip' }) },
    body: event.requestContext.http.method === 'HEAD' ? '' : body,
    isBase64Encoded: true,
  };
}

function pageFor(event: APIGatewayProxyEventV2): { headers: Reply['headers']; key: string; content(): Buffer } {
  const bestOf = (tags = ''): string | undefined => acceptedLanguages(tags, [...site.languages])[0];
  const chosen = bestOf(event.queryStringParameters?.lang);
  const remembered = bestOf(event.cookies?.find((cookie) => cookie.startsWith(COOKIE))?.slice(COOKIE.length));
  const language = chosen ?? remembered ?? bestOf(event.headers['accept-language']) ?? site.languages[0];
  // A link's preview needs the icon's whole address. The gateway vouches for this name, as it does not for `Host`.
  const origin = `${PROTOCOL}://${event.requestContext.domainName.replace(/[^\w.:[\]-]/g, '')}`;
  return {
    key: `${origin} ${language}`,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      etag: `W/"${site.version}-${language}"`,
      vary: 'accept-encoding, accept-language, cookie',
      'content-language': language,
      'content-security-policy': site.contentSecurityPolicy,
      // The choice is kept in a cookie, so that the next visit gets its language with no further request.
      ...(chosen && { 'set-cookie': `${COOKIE}${chosen}; Max-Age=${COOKIE_SECONDS}; SameSite=Lax` }),
    },
    content() {
      const slots = { ...site.slots, ...JSON.parse(read(`page.${language}.json`).toString()), origin };
      return Buffer.from(site.template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => slots[name]));
    },
  };
}
