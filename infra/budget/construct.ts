import { ArnFormat, Duration, Stack } from 'aws-cdk-lib';
import { Alarm, type IMetric, MathExpression, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { lambdaFolder } from '../../files/package-paths';
import { BundledFunction } from '../bundled-function';
import type { GameApi } from '../http-api';
import { acknowledge } from '../nag';
import type { BreakerPlan } from './breaker';
import { type Meters, MINUTES_BETWEEN_RUNS } from './limits';

export interface BreakerProps {
  readonly api: GameApi;
  readonly spend: IMetric;
  readonly plan: BreakerPlan;
}

/** An alarm on the last 24 hours' spend, and a function that slows the API past the allowance. */
export class Breaker extends Construct {
  readonly alarm: Alarm;
  readonly function: Lambda;

  constructor(scope: Construct, id: string, { api, spend, plan }: BreakerProps) {
    super(scope, id);
    const stack = Stack.of(this);
    const { apiId } = api.httpApi;
    this.alarm = new Alarm(this, 'Alarm', {
      alarmDescription: "The last 24 hours cost more than a day's allowance, so the wickedwords API is slowed.",
      metric: spend,
      threshold: plan.allowance,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });

    const bundled = new BundledFunction(this, 'Switch', {
      folder: lambdaFolder('breaker'),
      memoryMb: 256,
      timeoutSeconds: 60,
      environment: {
        API_ID: apiId,
        STAGE_NAME: api.stage.stageName,
        ALARM_NAME: this.alarm.alarmName,
        BREAKER_PLAN: JSON.stringify(plan),
      },
    });
    this.function = bundled.function;
    const stages = stack.formatArn({
      service: 'apigateway',
      account: '',
      resource: '/apis',
      resourceName: `${apiId}/stages/*`,
      arnFormat: ArnFormat.SLASH_RESOURCE_NAME,
    });
    bundled.allow(['apigateway:GET', 'apigateway:PATCH'], [stages]);
    bundled.allow(['apigateway:DELETE'], [`${stages}/routesettings/*`]);
    bundled.allow(['cloudwatch:DescribeAlarms'], [this.alarm.alarmArn]);
    bundled.allow(['cloudwatch:GetMetricData'], ['*']);
    acknowledge(bundled, 'IAM5', 'This API has one stage, and IAM cannot narrow GetMetricData to some metrics.');

    const targets = [new LambdaFunction(this.function)];
    const alarmRings = {
      source: ['aws.cloudwatch'],
      detailType: ['CloudWatch Alarm State Change'],
      resources: [this.alarm.alarmArn],
      detail: { state: { value: ['ALARM'] } },
    };
    const deployEnds = {
      source: ['aws.cloudformation'],
      detailType: ['CloudFormation Stack Status Change'],
      detail: {
        'stack-id': [stack.stackId],
        'status-details': { status: ['UPDATE_COMPLETE', 'UPDATE_ROLLBACK_COMPLETE'] },
      },
    };
    new Rule(this, 'OnChange', { eventPattern: alarmRings, targets });
    new Rule(this, 'OnDeploy', { eventPattern: deployEnds, targets });
    new Rule(this, 'Regularly', { schedule: Schedule.rate(Duration.minutes(MINUTES_BETWEEN_RUNS)), targets });
  }
}

/** The dollars that 24 hours cost. A call that the throttle turns away is in none of these metrics. */
export function spendMetric(meters: Meters, { httpApi, functions }: GameApi, table: Table): IMetric {
  const sum = { statistic: 'Sum' };
  const metrics: Record<string, IMetric> = {
    calls: httpApi.metricIntegrationLatency({ statistic: 'SampleCount' }),
    millis: httpApi.metricIntegrationLatency(sum),
    writes: table.metricConsumedWriteCapacityUnits(sum),
    reads: table.metricConsumedReadCapacityUnits(sum),
  };
  for (const [name, lambda] of functions) if (name in meters) metrics[name] = lambda.metricInvocations(sum);
  // Without FILL, one meter with no data would blank the whole sum.
  const terms = Object.entries(meters).map(([name, price]) => `FILL(${name}, 0) * ${price.toFixed(14)}`);
  return new MathExpression({
    label: 'Dollars',
    expression: terms.join(' + '),
    usingMetrics: metrics,
    period: Duration.days(1),
  });
}
