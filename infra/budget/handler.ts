import { setting } from '../../lambdas/adapters/environment';
import { awsBreakerPorts } from './aws-ports';
import { runBreaker } from './breaker';

const ports = awsBreakerPorts(process.env);
const plan = JSON.parse(setting(process.env, 'BREAKER_PLAN'));

export async function handler(event: { readonly source: string }): Promise<void> {
  console.log({ pace: await runBreaker(ports, plan, event.source === 'aws.events') });
}
