import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import acceptedEncodings from 'negotiator/lib/encoding.js';
import type { SiteFile } from '../files/site';
import type { Handler } from './http/handler';
import { withLogging } from './http/log';
import type { Reply } from './http/reply';

const FOLDER = join(process.env.SITE_FOLDER ?? __dirname, 'site');
const FILE_NAME = /^[\w-]{1,40}\.\w{1,8}$/;

export const handler: Handler = withLogging(async (event) => ({ reply: serve(event) }));

/** Only the requested file is read from disk, so that a cold start does not pay for the whole site. */
function serve(event: APIGatewayProxyEventV2): Reply {
  const name = event.rawPath.slice(1) || 'index.html';
  const path = `${FOLDER}/${name}`;
  if (!FILE_NAME.test(name) || !existsSync(`${path}.json`)) return { statusCode: 404, headers: {}, body: '' };
  const file: SiteFile = JSON.parse(readFileSync(`${path}.json`, 'utf8'));
  const headers = { ...file.headers, vary: 'accept-encoding' };
  if (event.headers['if-none-match'] === file.headers.etag) return { statusCode: 304, headers, body: '' };
  const accepted = acceptedEncodings(event.headers['accept-encoding'], file.encodings);
  const encoding = file.encodings.find((each) => accepted.includes(each)) ?? file.encodings[file.encodings.length - 1];
  return {
    statusCode: 200,
    headers: { ...headers, ...(encoding !== 'identity' && { 'content-encoding': encoding }) },
    body: event.requestContext.http.method === 'HEAD' ? '' : readFileSync(`${path}.${encoding}.base64`, 'utf8'),
    isBase64Encoded: true,
  };
}
