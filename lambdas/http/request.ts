import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { subjectFrom } from '../../shared/actions/sign-in';
import { readInput, sentFields } from '../../shared/api/input';
import { invalidRequest, RefusalError } from '../../shared/api/refusal';
import { hasBody, type Route, splitInput } from '../../shared/api/route';
import { MAX_BODY_BYTES } from '../../shared/limits';

export function inputOf(route: Route, event: APIGatewayProxyEventV2): unknown {
  const inPath = event.pathParameters ?? {};
  // A route with no query fields ignores the query string, so that a cache-busting parameter does no harm.
  const query = (sentFields(route).length > 0 && event.queryStringParameters) || {};
  if (!hasBody(route)) return readInput(route, inPath, query);
  const body = bodyOf(event, route.maxBodyBytes ?? MAX_BODY_BYTES);
  return readInput(route, inPath, { ...body, ...splitInput(route.query ?? [], query)[0] });
}

/** API Gateway adds this field to the request context after its authorizer accepts a call. */
interface Authorized {
  readonly authorizer?: { readonly jwt?: { readonly claims: Claims }; readonly lambda?: Claims | null };
}

type Claims = { readonly iss?: unknown; readonly sub?: unknown };

/**
 * Returns the signed-in caller's identity, or undefined on a backend with no sign-in. A sign-in with no `sub` claim is
 * refused, because its callers would otherwise all count as anonymous.
 */
export function subjectOf({ requestContext }: APIGatewayProxyEventV2): string | undefined {
  const { authorizer } = requestContext as Authorized;
  if (!authorizer) return undefined;
  const { iss, sub } = authorizer.jwt?.claims ?? authorizer.lambda ?? {};
  if (sub) return subjectFrom(iss, sub);
  throw new RefusalError('unauthorized', 'The sign-in names no subject. Its token or its authorizer must give "sub".');
}

/** The content type is ignored: `curl -d` labels JSON as a form, and browsers send plain text to avoid a preflight. */
function bodyOf(event: APIGatewayProxyEventV2, maxBytes: number): object {
  const body = event.body ?? '';
  const encoding = event.isBase64Encoded ? 'base64' : 'utf8';
  if (Buffer.byteLength(body, encoding) > maxBytes) {
    throw new RefusalError('too_large', `Send a body of at most ${maxBytes} bytes.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(body, encoding)).trim() || '{}');
  } catch {
    throw invalidRequest('The body must be JSON, in UTF-8.');
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw invalidRequest('The body must be a JSON object.');
}
