// A handler adapts HTTP to the actions: it validates an event, runs the route's action and builds the reply.
import { setMaxListeners } from 'node:events';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { Action, Actions, Done } from '../../shared/actions/action';
import PATHS from '../../shared/api/paths.generated.json';
import { RefusalError } from '../../shared/api/refusal';
import { type Routes, routeKey } from '../../shared/api/route';
import type { Ports } from '../../shared/ports';
import { type Handled, withLogging } from './log';
import { compressed, NO_CONTENT, type Reply, successReply } from './reply';
import { inputOf, subjectOf } from './request';

/** The SDK has no overall timeout, so this deadline limits all of a request's storage calls and their retries. */
export const DEADLINE_MS = 3000;

export type Handler = (event: APIGatewayProxyEventV2) => Promise<Reply>;

/** Creates the ports for one request. Aborting the signal cancels the request's storage calls. */
export type PortsFor = (signal: AbortSignal) => Ports;

/** Creates a Lambda handler. Each route is served by the action that has the same name. */
export function createHandler<For extends Routes>(
  routes: For,
  actions: NoInfer<Actions<For>>,
  portsFor: PortsFor,
  writeLine?: (line: string) => void,
): Handler {
  const nameByKey = new Map(Object.entries(routes).map(([name, route]) => [routeKey(route), name]));

  async function runAction(name: string, event: APIGatewayProxyEventV2): Promise<Done<unknown>> {
    const subject = subjectOf(event);
    const input = inputOf(routes[name], event);
    const action = actions[name] as Action<unknown, unknown>;
    const deadline = new AbortController();
    // Many storage calls may listen to one signal at once, and Node 20 warns when there are more than ten.
    setMaxListeners(0, deadline.signal);
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    const ports = { ...portsFor(deadline.signal), subject };
    return action(ports, input).finally(() => clearTimeout(timer));
  }

  return withLogging(async (event): Promise<Handled> => {
    // CORS preflights are routed to a Lambda so that they are metered. API Gateway adds the CORS headers.
    if (event.requestContext.http.method === 'OPTIONS') return { reply: NO_CONTENT };
    const name = nameByKey.get(event.routeKey);
    if (name === undefined) throw unknownRoute();
    const done = await runAction(name, event);
    return { reply: await compressed(successReply(routes[name], done), event), facts: done.milestone };
  }, writeLine);
}

function unknownRoute(): RefusalError {
  const known = Object.values(PATHS).map(({ method, path }) => `${method} ${path}`);
  return new RefusalError('route_not_found', `Use one of these routes: ${known.join(', ')}.`);
}
