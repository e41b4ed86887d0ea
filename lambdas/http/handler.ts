import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { ROUTES, type RouteName, routeKey } from '../../shared/api/routes';
import { StorageError } from '../ports';
import { readBody } from './body';
import { problem, type Reply } from './reply';

/** The SDK has no timeout of its own. This one covers all of a request's calls and retries. */
export const DEADLINE_MS = 3000;

export interface Request {
  readonly id: string;
  readonly body: unknown;
  readonly headers: APIGatewayProxyEventV2['headers'];
  readonly signal: AbortSignal;
}

export type Routes = Partial<Record<RouteName, (request: Request) => Promise<Reply>>>;
export type Handler = (event: APIGatewayProxyEventV2) => Promise<Reply>;

const NAME_BY_KEY = new Map(Object.entries(ROUTES).map(([name, route]) => [routeKey(route), name as RouteName]));

function writeLine(line: string): void {
  // Lambda would wrap console.log's text in a longer record, and logs are billed by the byte.
  process.stdout.write(`${line}\n`);
}

export function createHandler(routes: Routes, log: (line: string) => void = writeLine): Handler {
  return async (event) => {
    const started = Date.now();
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    let failure: string | undefined;
    const reply = await dispatch(routes, event, deadline.signal).catch((error: Error) => {
      failure = describe(error);
      return problem({ code: 'unavailable', detail: 'Storage did not answer. Send the same request again.' });
    });
    clearTimeout(timer);
    // The route's key is its template, never the path with the game's ID.
    const ms = Date.now() - started;
    log(JSON.stringify({ route: event.routeKey, status: reply.statusCode, ms, error: failure }));
    return reply;
  };
}

async function dispatch(routes: Routes, event: APIGatewayProxyEventV2, signal: AbortSignal): Promise<Reply> {
  const name = NAME_BY_KEY.get(event.routeKey);
  const action = name && routes[name];
  if (!action) {
    const known = [...NAME_BY_KEY.keys()].join(', ');
    return problem({ code: 'route_not_found', detail: `Use one of these routes: ${known}.` });
  }
  const body = ROUTES[name].method === 'POST' ? readBody(event) : undefined;
  if (body && !body.ok) return problem(body);
  return action({ id: event.pathParameters?.id ?? '', body: body?.value, headers: event.headers, signal });
}

/** Other errors' messages and fields can hold a stored item, and with it the word. */
function describe(error: NodeJS.ErrnoException): string {
  return error instanceof StorageError ? error.message : (error.code ?? error.name);
}
