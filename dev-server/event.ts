import { unescape as percentDecode } from 'node:querystring';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { routeKey } from '../shared/api/route';
import { ALL_ROUTES, ROUTES, type ServedRoute } from '../shared/api/routes';

export interface IncomingRequest {
  readonly method: string;
  /** The target is the request's path, followed by its query string if there is one. */
  readonly target: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Buffer;
  /** As on AWS, the domain name is the server's own address, and not the Host header that the caller chooses. */
  readonly domainName?: string;
}

/** A catch-all route is matched after every other route, as in API Gateway. */
const MATCHERS = ALL_ROUTES.toSorted((a, b) => Number(a.path.includes('+')) - Number(b.path.includes('+'))).map(
  (route) => {
    const pattern = route.path
      .replaceAll('.', '\\.')
      .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')
      .replace('{proxy+}', '(?<proxy>.+)');
    return { route, pattern: new RegExp(`^${pattern}$`) };
  },
);

/** Finds a request's route and builds its Lambda event in payload format 2.0, as API Gateway does. */
export function eventFor({ method, target, headers, body, domainName = 'localhost' }: IncomingRequest): {
  route: ServedRoute;
  event: APIGatewayProxyEventV2;
} {
  const [path, rawQueryString = ''] = target.split('?');
  const matcher = MATCHERS.find(({ route, pattern }) => route.method === method && pattern.test(path));
  const route = matcher?.route ?? ROUTES.getUnknown;
  const inPath = Object.entries(matcher?.pattern.exec(path)?.groups ?? {});
  const isText = /^(text\/|application\/json)/.test(headers['content-type'] ?? '');
  const event: APIGatewayProxyEventV2 = {
    version: '2.0',
    routeKey: routeKey(route),
    rawPath: path,
    rawQueryString,
    headers,
    cookies: headers.cookie?.split('; '),
    queryStringParameters: rawQueryString ? Object.fromEntries(new URLSearchParams(rawQueryString)) : undefined,
    pathParameters:
      inPath.length > 0 ? Object.fromEntries(inPath.map(([name, value]) => [name, percentDecode(value)])) : undefined,
    body: body.length > 0 ? body.toString(isText ? 'utf8' : 'base64') : undefined,
    isBase64Encoded: body.length > 0 && !isText,
    // The context has only the fields that a handler reads.
    requestContext: { domainName, http: { method, path } } as APIGatewayProxyEventV2['requestContext'],
  };
  return { route, event };
}
