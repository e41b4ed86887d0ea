import * as gatewayApi from '@aws-sdk/client-apigatewayv2';
import { CloudWatchClient, GetMetricDataCommand } from '@aws-sdk/client-cloudwatch';
import { PublishCommand, SNSClient } from '@aws-sdk/client-sns';
import { type Environment, identityOf, setting } from '../../lambdas/adapters/environment';
import type { BreakerPorts } from './breaker';
import { hoursIn, usageQueries } from './metrics';
import { DEFAULT_ROUTE, type Throttles } from './throttles';

const CALL_TIMEOUT_MS = 10_000;

export function awsBreakerPorts(environment: Environment): BreakerPorts {
  const gateway = new gatewayApi.ApiGatewayV2Client(identityOf(environment));
  const cloudWatch = new CloudWatchClient(identityOf(environment));
  const sns = new SNSClient(identityOf(environment));
  const stage = { ApiId: setting(environment, 'API_ID'), StageName: setting(environment, 'STAGE_NAME') };
  const functionNames = JSON.parse(setting(environment, 'FUNCTION_NAMES'));
  const MetricDataQueries = usageQueries(stage.ApiId, setting(environment, 'TABLE_NAME'), functionNames);
  const inTime = (): { abortSignal: AbortSignal } => ({ abortSignal: AbortSignal.timeout(CALL_TIMEOUT_MS) });

  return {
    now: Date.now,

    async readUsage(from, to) {
      // CloudWatch refuses a period with no length, as at the month's first instant.
      const query = { MetricDataQueries, StartTime: new Date(from), EndTime: new Date(to + 60_000) };
      return hoursIn((await cloudWatch.send(new GetMetricDataCommand(query), inTime())).MetricDataResults ?? []);
    },

    async readStage() {
      const held = await gateway.send(new gatewayApi.GetStageCommand(stage), inTime());
      const throttles = { ...held.RouteSettings, [DEFAULT_ROUTE]: held.DefaultRouteSettings } as Throttles;
      return { description: held.Description, throttles };
    },

    async setThrottles({ [DEFAULT_ROUTE]: DefaultRouteSettings, ...RouteSettings }) {
      const update = { ...stage, DefaultRouteSettings, RouteSettings };
      await gateway.send(new gatewayApi.UpdateStageCommand(update), inTime());
    },

    async deleteThrottle(RouteKey) {
      await gateway.send(new gatewayApi.DeleteRouteSettingsCommand({ ...stage, RouteKey }), inTime());
    },

    log: (reading) => process.stdout.write(`${JSON.stringify(reading)}\n`),

    async alert({ name, pace, spend, line }) {
      if (!environment.TOPIC_ARN) return;
      const spent = Number.isFinite(spend) ? `is $${spend.toFixed(2)}` : 'could not be read';
      const Message = `This month's spend ${spent}, and its line is at $${line.toFixed(2)}. See docs/costs.md.`;
      const Subject = `wickedwords ${name}: ${pace}`;
      await sns.send(new PublishCommand({ TopicArn: environment.TOPIC_ARN, Subject, Message }), inTime());
    },
  };
}
