import { setting } from '../../lambdas/adapters/environment';
import { awsBreakerPorts } from './aws-ports';
import { runBreaker } from './breaker';

const ports = awsBreakerPorts(process.env);
const plan = JSON.parse(setting(process.env, 'BUDGET_PLAN'));

/** The schedule's event has no `left`. An owner gives it to run the drill in docs/deploying.md. */
export async function handler({ left }: { readonly left?: unknown }): Promise<void> {
  if (left !== undefined && typeof left !== 'number') throw new Error('"left" must be a number of dollars.');
  await runBreaker(ports, plan, left);
}
