// The one adapter between HTTP and the actions: an event becomes input, and an outcome becomes a reply.
import { setMaxListeners } from 'node:events';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { Action, ActionOutcome, Actions } from '../../shared/actions/action';
import PATHS from '../../shared/api/paths.generated.json';
import { type Routes, routeKey } from '../../shared/api/route';
import { refuse } from '../../shared/outcome';
import type { Ports } from '../../shared/ports';
import { type Handled, withLogging } from './log';
import { compressed, NO_CONTENT, problemReply, type Reply, successReply } from './reply';
import { inputOf, subjectOf } from './request';

/** The SDK has no deadline of its own. This one covers all of a request's storage calls and their retries. */
export const DEADLINE_MS = 3000;

export type Handler = (event: APIGatewayProxyEventV2) => Promise<Reply>;

/** Gives one request its ports. No storage call outlives the signal. */
export type PortsFor = (signal: AbortSignal) => Ports;

export function createHandler<For extends Routes>(
  routes: For,
  actions: NoInfer<Actions<For>>,
  portsFor: PortsFor,
  writeLine?: (line: string) => void,
): Handler {
  const nameByKey = new Map(Object.entries(routes).map(([name, route]) => [routeKey(route), name]));

  async function runAction(name: string, event: APIGatewayProxyEventV2): Promise<ActionOutcome<unknown>> {
    const subject = subjectOf(event);
    if (!subject.ok) return subject;
    const input = inputOf(routes[name], event);
    if (!input.ok) return input;
    const action = actions[name] as Action<unknown, unknown>;
    const deadline = new AbortController();
    // Many calls may wait on it at once, and Node 20 warns at the eleventh.
    setMaxListeners(0, deadline.signal);
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    const ports = { ...portsFor(deadline.signal), subject: subject.value };
    return action(ports, input.value).finally(() => clearTimeout(timer));
  }

  return withLogging(async (event): Promise<Handled> => {
    // Preflights come here so that they are metered. The gateway adds their headers.
    if (event.requestContext.http.method === 'OPTIONS') return { reply: NO_CONTENT };
    const name = nameByKey.get(event.routeKey);
    if (name === undefined) return unknownRoute();
    const outcome = await runAction(name, event);
    if (!outcome.ok) return { reply: problemReply(outcome), facts: { code: outcome.code } };
    return { reply: await compressed(successReply(routes[name], outcome), event), facts: outcome.milestone };
  }, writeLine);
}

function unknownRoute(): Handled {
  const known = Object.values(PATHS).map(({ method, path }) => `${method} ${path}`);
  const refusal = refuse('route_not_found', `Use one of these routes: ${known.join(', ')}.`);
  return { reply: problemReply(refusal), facts: { code: refusal.code } };
}
