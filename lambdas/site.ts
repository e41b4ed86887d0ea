import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import acceptedEncodings from 'negotiator/lib/encoding.js';
import type { SiteFile } from '../files/site-file';
import type { Handler } from './http/handler';
import { withLogging } from './http/log';
import { pageFor, type Resource } from './http/page';
import type { Reply } from './http/reply';

const FOLDER = join(process.env.SITE_FOLDER ?? __dirname, 'site');
const FILE_NAME = /^[\w-]{1,40}\.\w{1,8}$/;

export const handler: Handler = withLogging(async (event) => ({ reply: serve(event) }));

function serve(event: APIGatewayProxyEventV2): Reply {
  const name = event.rawPath.slice(1);
  const resource = name === '' ? pageFor(event, FOLDER) : fileNamed(name);
  // A tab that was left open across a deploy asks for its own release's script, and must not get another's.
  const { version = resource?.headers['x-version'] } = event.queryStringParameters ?? {};
  if (!resource || (name && version !== resource.headers['x-version']))
    return { statusCode: 404, headers: {}, body: '' };
  const { encodings } = resource;
  const headers = { vary: 'accept-encoding', ...resource.headers };
  if (event.headers['if-none-match'] === headers.etag) return { statusCode: 304, headers, body: '' };
  const accepted = acceptedEncodings(event.headers['accept-encoding'], encodings);
  const encoding = encodings.find((each) => accepted.includes(each)) ?? encodings[encodings.length - 1];
  return {
    statusCode: 200,
    headers: { ...headers, ...(encoding !== 'identity' && { 'content-encoding': encoding }) },
    body: event.requestContext.http.method === 'HEAD' ? '' : resource.base64In(encoding),
    isBase64Encoded: true,
  };
}

/** Only the requested file is read from disk, so that a cold start does not pay for the whole site. */
function fileNamed(name: string): Resource | undefined {
  const path = `${FOLDER}/${name}`;
  if (!FILE_NAME.test(name) || !existsSync(`${path}.json`)) return undefined;
  const file: SiteFile = JSON.parse(readFileSync(`${path}.json`, 'utf8'));
  return { ...file, base64In: (encoding) => readFileSync(`${path}.${encoding}.base64`, 'utf8') };
}
