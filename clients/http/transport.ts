import { pathOf, type Route } from '../../shared/api/routes';
import type { Problem } from '../../shared/api/types';
import { type ErrorCode, WickedwordsError } from './error';

export interface ClientOptions {
  /** For each attempt. Default: 8000. */
  readonly timeoutMs?: number;
  /** The first one included. Default: 5. */
  readonly attempts?: number;
  /** The wait before the first retry, which then doubles up to 8 seconds. Default: 250. */
  readonly backoffMs?: number;
  /** Called before each wait, so that an app can say that it is reconnecting. */
  readonly onRetry?: (error: WickedwordsError, attempt: number) => void;
  readonly fetch?: typeof fetch;
}

export type Send = <Answer>(route: Route, id?: string, body?: object) => Promise<Answer>;

const LONGEST_WAIT_MS = 8000;

type Attempt = { answer: unknown } | { error: WickedwordsError; retry: boolean; retryAfterMs: number };

export function createTransport(url: string, options: ClientOptions): Send {
  const { timeoutMs = 8000, attempts = 5, backoffMs = 250, onRetry, fetch: send = fetch } = options;
  const base = url.replace(/\/+$/, '');

  async function attempt(route: Route, id?: string, body?: object): Promise<Attempt> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      // No content type is set: a browser then sends no preflight, which would be a second billed call.
      const init = { method: route.method, body: body && JSON.stringify(body), signal: timeout.signal };
      const response = await send(base + pathOf(route, id), init);
      return judge(response, await response.text());
    } catch {
      const error = timeout.signal.aborted
        ? new WickedwordsError('timeout', `${base} did not answer in ${timeoutMs} ms.`)
        : new WickedwordsError('network_error', `Cannot reach ${base}.`);
      return { error, retry: true, retryAfterMs: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  return async <Answer>(route: Route, id?: string, body?: object): Promise<Answer> => {
    for (let count = 1; ; count++) {
      const result = await attempt(route, id, body);
      if ('answer' in result) return result.answer as Answer;
      if (!result.retry || count >= attempts) throw result.error;
      onRetry?.(result.error, count);
      const backoff = backoffMs * 2 ** (count - 1) * (0.5 + Math.random() / 2);
      const wait = Math.min(LONGEST_WAIT_MS, Math.max(backoff, result.retryAfterMs));
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  };
}

function judge({ ok, status, headers }: Response, text: string): Attempt {
  const body = parse(text);
  if (ok && body) return { answer: body };
  const message = body?.detail ?? body?.message ?? `The answer, with status ${status}, is not one of this API's.`;
  return {
    error: new WickedwordsError(
      body?.detail && body.code ? body.code : gatewayCode(status),
      message,
      status,
      body?.game,
    ),
    retry: status === 429 || status >= 500,
    retryAfterMs: Number(headers.get('retry-after')) * 1000 || 0,
  };
}

/** API Gateway's own errors have a message and no code. */
function gatewayCode(status: number): ErrorCode {
  if (status === 404) return 'route_not_found';
  if (status === 429) return 'throttled';
  return status >= 500 ? 'unavailable' : 'unexpected_answer';
}

function parse(text: string): (Partial<Problem> & { message?: string }) | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
