import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { Done } from '../../shared/actions/action';
import { fillPath, type Route } from '../../shared/api/route';
import type { Problem } from '../../shared/api/types';

/** A reply is an HTTP response in API Gateway's payload format 2.0. */
export interface Reply {
  readonly statusCode: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
  readonly isBase64Encoded?: boolean;
}

const HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

/** Few responses except `GET /lists` and rooms' tables are longer than this, so most cold starts never load zlib. */
const MAX_UNCOMPRESSED_LENGTH = 8000;

export const NO_CONTENT: Reply = { statusCode: 204, headers: {}, body: '' };

export function successReply({ location, file }: Route, { value, isNew }: Done<unknown>): Reply {
  if (value === undefined) return NO_CONTENT;
  if (file) {
    const download = { 'content-type': `${file}; charset=utf-8`, 'content-disposition': 'attachment' };
    return { statusCode: 200, headers: { ...HEADERS, ...download }, body: String(value) };
  }
  return {
    statusCode: isNew ? 201 : 200,
    headers: { ...HEADERS, ...(location && { location: fillPath(location, { ...value }) }) },
    body: JSON.stringify(value),
  };
}

export function problemReply(problem: Problem): Reply {
  const retry = problem.code === 'unavailable' && { 'retry-after': '1' };
  return {
    statusCode: problem.status,
    headers: { ...HEADERS, 'content-type': 'application/problem+json', ...retry },
    body: JSON.stringify(problem),
  };
}

/** Gzips a large reply, because an API Gateway HTTP API does not compress responses itself. */
export async function compressed(reply: Reply, event: APIGatewayProxyEventV2): Promise<Reply> {
  if (reply.body.length <= MAX_UNCOMPRESSED_LENGTH) return reply;
  const { default: acceptedEncodings } = await import('negotiator/lib/encoding.js');
  if (acceptedEncodings(event.headers['accept-encoding'], ['gzip']).length === 0) return reply;
  const { gzipSync } = await import('node:zlib');
  const headers = { ...reply.headers, 'content-encoding': 'gzip', vary: 'accept-encoding' };
  return { ...reply, headers, body: gzipSync(reply.body).toString('base64'), isBase64Encoded: true };
}
