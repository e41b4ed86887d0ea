import {
  ApiGatewayV2Client,
  DeleteRouteSettingsCommand,
  GetStageCommand,
  UpdateStageCommand,
} from '@aws-sdk/client-apigatewayv2';
import { CloudWatchClient, DescribeAlarmsCommand, GetMetricDataCommand } from '@aws-sdk/client-cloudwatch';
import { type Environment, identityOf, setting } from '../../lambdas/adapters/environment';
import type { BreakerPorts, Throttles } from './breaker';

const CALL_TIMEOUT_MS = 5000;

export function awsBreakerPorts(environment: Environment): BreakerPorts {
  const gateway = new ApiGatewayV2Client(identityOf(environment));
  const cloudWatch = new CloudWatchClient(identityOf(environment));
  const stage = { ApiId: setting(environment, 'API_ID'), StageName: setting(environment, 'STAGE_NAME') };
  const alarms = { AlarmNames: [setting(environment, 'ALARM_NAME')] };
  const inTime = (): { abortSignal: AbortSignal } => ({ abortSignal: AbortSignal.timeout(CALL_TIMEOUT_MS) });

  return {
    now: Date.now,

    async readAlarm() {
      const { MetricAlarms: [alarm] = [] } = await cloudWatch.send(new DescribeAlarmsCommand(alarms), inTime());
      if (!alarm) throw new Error('The spending alarm is missing.');
      return {
        isRinging: alarm.StateValue === 'ALARM',
        setAt: Number(alarm.AlarmConfigurationUpdatedTimestamp),
        async spendByDay(from, to) {
          // The alarm's own query, so the prices are written down once.
          const query = { MetricDataQueries: alarm.Metrics, StartTime: new Date(from), EndTime: new Date(to) };
          const { MetricDataResults: [spend] = [] } = await cloudWatch.send(new GetMetricDataCommand(query), inTime());
          if (spend?.StatusCode !== 'Complete') throw new Error(`The spend was not read: ${spend?.StatusCode}.`);
          const { Timestamps = [], Values = [] } = spend;
          return Values.map((dollars, index) => ({ from: Number(Timestamps[index]), dollars }));
        },
      };
    },

    async readStage() {
      return { RouteSettings: {}, ...(await gateway.send(new GetStageCommand(stage), inTime())) } as Throttles;
    },

    async setThrottles(throttles) {
      await gateway.send(new UpdateStageCommand({ ...stage, ...throttles }), inTime());
    },

    async deleteThrottle(RouteKey) {
      await gateway.send(new DeleteRouteSettingsCommand({ ...stage, RouteKey }), inTime());
    },
  };
}
