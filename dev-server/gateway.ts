import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Handler } from '../lambdas/http/handler';
import type { Reply } from '../lambdas/http/reply';
import { CORS } from '../shared/api/routes';
import { MAX_ROOM_BODY_BYTES } from '../shared/limits';
import type { Authorizer } from './authorizer';
import { eventFor, type IncomingRequest } from './event';

const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': CORS.exposeHeaders.join(','),
};
const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': CORS.allowMethods.join(','),
  'access-control-allow-headers': CORS.allowHeaders.join(','),
  'access-control-max-age': String(CORS.maxAgeSeconds),
};

/** Emulates API Gateway's routing, CORS and authorizer in front of the Lambda bundles, but not its throttling. */
export function createGateway(handlers: Readonly<Record<string, Handler>>, authorize?: Authorizer): Server {
  async function replyTo(request: IncomingRequest): Promise<Reply> {
    if (request.method === 'OPTIONS') return { statusCode: 204, headers: PREFLIGHT_HEADERS, body: '' };
    const { route, event } = eventFor(request);
    if (authorize) {
      // The web page cannot sign in, so a backend with sign-in does not serve the page, either locally or on AWS.
      if (route.lambda === 'site') return gatewayError(404, 'Not Found');
      try {
        const claims = await authorize(request.headers.authorization);
        Object.assign(event.requestContext, { authorizer: { jwt: { claims, scopes: null } } });
      } catch (error) {
        const reason = (error as Error).message.replace(/[^\w .]/g, '');
        const challenge = `Bearer error="invalid_token", error_description="${reason}"`;
        return gatewayError(401, 'Unauthorized', { 'www-authenticate': challenge });
      }
    }
    return handlers[route.lambda](event);
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { localAddress = '', localPort } = request.socket;
    const reply = await replyTo({
      domainName: `${isIPv6(localAddress) ? `[${localAddress}]` : localAddress}:${localPort}`,
      method: request.method ?? '',
      target: request.url ?? '',
      headers: request.headers as Record<string, string>,
      body: await firstBytes(request),
    });
    response.statusCode = reply.statusCode;
    response.setHeaders(new Map(Object.entries({ ...reply.headers, ...CORS_HEADERS })));
    response.end(Buffer.from(reply.body, reply.isBase64Encoded ? 'base64' : 'utf8'));
  }

  // The handlers turn their own errors into replies, so an error here means that the caller disconnected.
  return createServer((request, response) => answer(request, response).catch(() => response.destroy()));
}

/** API Gateway's own errors are a plain `{ message }`, unlike the problem details that the handlers return. */
function gatewayError(statusCode: number, message: string, headers: Reply['headers'] = {}): Reply {
  return { statusCode, headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify({ message }) };
}

/** Stops buffering a body once it passes the largest size limit, which leaves the handler enough to refuse the request. */
async function firstBytes(request: IncomingMessage): Promise<Buffer> {
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_ROOM_BODY_BYTES) break;
  }
  request.resume();
  return body;
}
