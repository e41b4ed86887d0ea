import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { MAX_BODY_BYTES } from '../../shared/limits';
import { accept, type Outcome, refuse } from '../../shared/outcome';

/** The content type is ignored: `curl -d` sends a form's, and a browser skips its preflight for plain text. */
export function readBody(event: APIGatewayProxyEventV2): Outcome<unknown, 'too_large' | 'invalid_request'> {
  const body = event.body ?? '';
  const encoding = event.isBase64Encoded ? 'base64' : 'utf8';
  if (Buffer.byteLength(body, encoding) > MAX_BODY_BYTES) {
    return refuse('too_large', `Send a body of at most ${MAX_BODY_BYTES} bytes.`);
  }
  try {
    return accept(
      JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(body, encoding)).trim() || '{}'),
    );
  } catch {
    return refuse('invalid_request', 'The body must be JSON, in UTF-8.');
  }
}
