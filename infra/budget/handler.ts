// The breaker's function joins `runBreaker` to API Gateway, CloudWatch and SNS.
import { ApiGatewayV2 } from '@aws-sdk/client-apigatewayv2';
import { CloudWatch } from '@aws-sdk/client-cloudwatch';
import { SNS } from '@aws-sdk/client-sns';
import { identityOf, setting } from '../../lambdas/adapters/environment';
import { type BreakerPorts, runBreaker } from './breaker';
import { readUsage, type Watched } from './metrics';
import { DEFAULT_ROUTE, type Throttles } from './throttles';

// The SDK has no timeout of its own, and one silent call would use up the whole run.
const config = { ...identityOf(process.env), requestHandler: { requestTimeout: 5000, throwOnRequestTimeout: true } };
const [gateway, cloudWatch, sns] = [new ApiGatewayV2(config), new CloudWatch(config), new SNS(config)];
const watched: Watched = JSON.parse(setting(process.env, 'WATCHED'));
const stage = { ApiId: watched.apiId, StageName: '$default' };

const ports: BreakerPorts = {
  now: Date.now,
  readUsage: (from, to) => readUsage(cloudWatch, watched, from, to),
  async readStage() {
    const { Description, RouteSettings, DefaultRouteSettings } = await gateway.getStage(stage);
    const throttles = { ...RouteSettings, [DEFAULT_ROUTE]: DefaultRouteSettings } as Throttles;
    return { description: Description, throttles };
  },
  setThrottles: ({ [DEFAULT_ROUTE]: DefaultRouteSettings, ...RouteSettings }) =>
    gateway.updateStage({ ...stage, DefaultRouteSettings, RouteSettings }),
  deleteThrottle: (RouteKey) => gateway.deleteRouteSettings({ ...stage, RouteKey }),
  log: (reading) => process.stdout.write(`${JSON.stringify(reading)}\n`),
  async alert({ pace, spend, line }) {
    const spent = Number.isFinite(spend) ? `is $${spend.toFixed(2)}` : 'could not be read';
    const Message = `This month's spend ${spent}, and its line is at $${line.toFixed(2)}. See docs/costs.md.`;
    const TopicArn = process.env.TOPIC_ARN;
    if (TopicArn) await sns.publish({ TopicArn, Subject: `wickedwords API: ${pace}`, Message });
  },
};

/** Only an owner's event has `left`, which runs the drill in docs/deploying.md. */
export async function handler({ left }: { readonly left?: unknown }): Promise<void> {
  if (left !== undefined && typeof left !== 'number') throw new Error('"left" must be a number of dollars.');
  await runBreaker(ports, JSON.parse(setting(process.env, 'BUDGET_PLAN')), left);
}
