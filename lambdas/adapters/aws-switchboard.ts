import { ApiGatewayV2Client, GetStageCommand, UpdateStageCommand } from '@aws-sdk/client-apigatewayv2';
import { CloudWatchClient, DescribeAlarmsCommand } from '@aws-sdk/client-cloudwatch';
import type { Switchboard } from '../actions/breaker';
import { type Environment, identityOf, setting } from './environment';

const CALL_TIMEOUT_MS = 10_000;

export function awsSwitchboard(environment: Environment): Switchboard {
  const gateway = new ApiGatewayV2Client(identityOf(environment));
  const cloudWatch = new CloudWatchClient(identityOf(environment));
  const stage = { ApiId: setting(environment, 'API_ID'), StageName: setting(environment, 'STAGE_NAME') };
  const alarms = { AlarmNames: [setting(environment, 'ALARM_NAME')] };
  const inTime = (): { abortSignal: AbortSignal } => ({ abortSignal: AbortSignal.timeout(CALL_TIMEOUT_MS) });

  return {
    async isOverBudget() {
      const { MetricAlarms } = await cloudWatch.send(new DescribeAlarmsCommand(alarms), inTime());
      return MetricAlarms?.[0]?.StateValue === 'ALARM';
    },

    async readStage() {
      const { Description, DefaultRouteSettings } = await gateway.send(new GetStageCommand(stage), inTime());
      return { description: Description, isClosed: DefaultRouteSettings?.ThrottlingRateLimit === 0 };
    },

    async setThrottles(throttles) {
      await gateway.send(new UpdateStageCommand({ ...stage, ...throttles }), inTime());
    },
  };
}
