import { reconcile } from './actions/breaker';
import { awsSwitchboard } from './adapters/aws-switchboard';
import { setting } from './adapters/environment';

const switchboard = awsSwitchboard(process.env);
const plan = JSON.parse(setting(process.env, 'BREAKER_PLAN'));

export async function handler(): Promise<void> {
  console.log({ breaker: await reconcile(switchboard, plan) });
}
