import PATHS from '../../shared/api/paths.generated.json';
import { fieldsInPath, fillPath, hasBody, splitInput } from '../../shared/api/route';
import type { Answer, Input, Problem, RouteName } from '../../shared/api/types';
import type { Call } from './call';
import { type Client, clientOver } from './client';
import { type ErrorCode, WickedwordsError } from './error';
import type { DeviceStorage } from './storage';

export interface ClientOptions {
  /** The time limit of each attempt. Default: 8000. */
  readonly timeoutMs?: number;
  /** The number of attempts, including the first. Default: 5. */
  readonly attempts?: number;
  /** The wait before the first retry, which then doubles up to 8 seconds. Default: 250. */
  readonly backoffMs?: number;
  /** This is called before each wait, so that an app can say that it is reconnecting. */
  readonly onRetry?: (error: WickedwordsError, attempt: number) => void;
  /** Gives the bearer token for a backend with a sign-in. It is called at each attempt, so it can renew the token. */
  readonly token?: () => string | undefined | Promise<string | undefined>;
  /** Each move is saved here before it is sent, and stays until it has an answer. */
  readonly storage?: DeviceStorage;
  /** The key of the saved moves. Players who share a device can each have their own. Default: `wickedwords.moves`. */
  readonly storageKey?: string;
  readonly fetch?: typeof fetch;
}

const LONGEST_WAIT_MS = 8000;

/** Each deletion has one code that says its target is gone. */
const GONE: Readonly<Partial<Record<RouteName, ErrorCode>>> = {
  deletePlayer: 'player_not_found',
  deleteChallenge: 'challenge_not_found',
  deleteRoom: 'room_not_found',
  removeMember: 'member_not_found',
};

interface Request {
  readonly method: string;
  readonly target: string;
  readonly body?: string;
  /** A route that answers with a file gives the file's content type here. */
  readonly file?: string;
}

type Attempt = { answer: unknown } | { error: WickedwordsError; retry: boolean; retryAfterMs: number };

export function createClient(url: string, options: ClientOptions = {}): Client {
  return clientOver(callOverHttp(url, options), options.storage, options.storageKey);
}

/** Retries network errors, timeouts, 429s and 5xxs, with exponential backoff and jitter. */
function callOverHttp(url: string, options: ClientOptions): Call {
  const { timeoutMs = 8000, attempts = 5, backoffMs = 250, onRetry, token, fetch: send = fetch } = options;
  const base = url.replace(/\/+$/, '');

  async function attempt({ method, target, body, file }: Request): Promise<Attempt> {
    const bearer = await token?.();
    const headers = bearer ? { authorization: `Bearer ${bearer}` } : undefined;
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      // No content type is set: a browser then sends no preflight, which would be a second billed call.
      const response = await send(base + target, { method, headers, body, signal: timeout.signal });
      const text = await response.text();
      // Decoding drops the byte order mark, which Excel needs if the text is saved as a file.
      const isFile = file && response.headers.get('content-type')?.startsWith(file);
      return isFile ? { answer: text.replace(/^\ufeff?/, '\ufeff') } : readResponse(response, text);
    } catch (cause) {
      const error = timeout.signal.aborted
        ? new WickedwordsError('timeout', `${base} did not answer in ${timeoutMs} ms.`, { cause })
        : new WickedwordsError('network_error', `Cannot reach ${base}.`, { cause });
      return { error, retry: true, retryAfterMs: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  return async <Name extends RouteName>(name: Name, input: Input<Name>): Promise<Answer<Name>> => {
    const request = requestFor(name, input);
    let mayHaveRun = false;
    for (let count = 1; ; count++) {
      const result = await attempt(request);
      if ('answer' in result) return result.answer as Answer<Name>;
      // If the target is gone after an attempt whose answer was lost, that attempt deleted it.
      if (mayHaveRun && result.error.code === GONE[name]) return undefined as Answer<Name>;
      mayHaveRun ||= result.error.code !== 'throttled';
      if (!result.retry || count >= attempts) throw result.error;
      onRetry?.(result.error, count);
      const backoff = backoffMs * 2 ** (count - 1) * (0.5 + Math.random() / 2);
      const wait = Math.min(LONGEST_WAIT_MS, Math.max(backoff, result.retryAfterMs));
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  };
}

function requestFor(name: RouteName, input: object): Request {
  const route: { method: string; path: string; query?: string[]; file?: string } = PATHS[name];
  const { method, path, file } = route;
  const [inPath, sent] = splitInput(fieldsInPath(path), input);
  const [inQuery, inBody] = hasBody(route) ? splitInput(route.query ?? [], sent) : [sent];
  // The query is built by hand, because React Native implements only part of URLSearchParams.
  const query = Object.entries(inQuery)
    .map(([field, value]) => `${field}=${encodeURIComponent(String(value))}`)
    .join('&');
  return { method, target: fillPath(path, inPath) + (query && `?${query}`), body: JSON.stringify(inBody), file };
}

function readResponse({ ok, status, headers }: Response, text: string): Attempt {
  if (status === 204) return { answer: undefined };
  const { body, cause } = parse(text);
  if (ok && body) return { answer: body };
  const code = body?.detail && body.code ? body.code : gatewayCode(status);
  const message = body?.detail ?? body?.message ?? `The answer, with status ${status}, is not one of this API's.`;
  return {
    error: new WickedwordsError(code, message, { status, game: body?.game, cause }),
    retry: status === 429 || status >= 500,
    retryAfterMs: Number(headers.get('retry-after')) * 1000 || 0,
  };
}

/** API Gateway's own errors have a message and no code. */
function gatewayCode(status: number): ErrorCode {
  if (status === 401 || status === 403) return 'unauthorized';
  if (status === 404) return 'route_not_found';
  if (status === 429) return 'throttled';
  return status >= 500 ? 'unavailable' : 'unexpected_answer';
}

function parse(text: string): { body?: Partial<Problem> & { message?: string }; cause?: unknown } {
  try {
    return { body: JSON.parse(text) };
  } catch (cause) {
    return { cause };
  }
}
