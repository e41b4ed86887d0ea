import { ArnFormat, Duration, Stack } from 'aws-cdk-lib';
import { Alarm, type IMetric, MathExpression, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import { Construct } from 'constructs';
import type { BreakerPlan } from '../lambdas/actions/breaker';
import { type Meter, meterPrices } from './budget';
import { BundledFunction } from './bundled-function';
import type { GameApi } from './http-api';
import { acknowledge } from './nag';

export interface BreakerProps {
  readonly api: GameApi;
  readonly table: Table;
  readonly plan: BreakerPlan;
  readonly dollarsPerDay: number;
  readonly memoryMb: number;
  readonly alertEmail?: string;
}

/** Closes the API while the last 24 hours' calls have cost more than a day's allowance. */
export class Breaker extends Construct {
  constructor(scope: Construct, id: string, props: BreakerProps) {
    super(scope, id);
    const alarm = new Alarm(this, 'Alarm', {
      alarmDescription: 'In ALARM, the wickedwords API is closed. It reopens when the last 24 hours cost less.',
      metric: dollarsInLastDay(props),
      threshold: props.dollarsPerDay,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });
    this.addSwitch(alarm, props);
    if (props.alertEmail) this.addAlert(alarm, props.alertEmail);
  }

  private addSwitch(alarm: Alarm, { api, plan }: BreakerProps): void {
    const { apiId } = api.httpApi;
    const bundled = new BundledFunction(this, 'Switch', {
      bundle: 'breaker',
      memoryMb: 256,
      timeoutSeconds: 30,
      environment: {
        API_ID: apiId,
        STAGE_NAME: api.stage.stageName,
        ALARM_NAME: alarm.alarmName,
        BREAKER_PLAN: JSON.stringify(plan),
      },
    });
    const stages = Stack.of(this).formatArn({
      service: 'apigateway',
      account: '',
      resource: '/apis',
      resourceName: `${apiId}/stages/*`,
      arnFormat: ArnFormat.SLASH_RESOURCE_NAME,
    });
    bundled.allow(['apigateway:GET', 'apigateway:PATCH'], [stages]);
    acknowledge(bundled, 'IAM5', 'The wildcard covers the stages of this one API, which has one.');
    bundled.allow(['cloudwatch:DescribeAlarms'], [alarm.alarmArn]);

    const targets = [new LambdaFunction(bundled.function)];
    const change = {
      source: ['aws.cloudwatch'],
      detailType: ['CloudWatch Alarm State Change'],
      resources: [alarm.alarmArn],
    };
    new Rule(this, 'OnChange', { eventPattern: change, targets });
    new Rule(this, 'Regularly', { schedule: Schedule.rate(Duration.minutes(5)), targets });
  }

  private addAlert(alarm: Alarm, email: string): void {
    const topic = new Topic(this, 'Alerts', { enforceSSL: true });
    topic.addSubscription(new EmailSubscription(email));
    // The TLS rule replaces the topic's default policy, which is what let CloudWatch publish.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { ArnEquals: { 'aws:SourceArn': alarm.alarmArn } },
      }),
    );
    alarm.addAlarmAction(new SnsAction(topic));
    alarm.addOkAction(new SnsAction(topic));
  }
}

function dollarsInLastDay({ api: { httpApi }, table, memoryMb }: BreakerProps): MathExpression {
  const sum = { statistic: 'Sum' };
  const usingMetrics: Record<Meter, IMetric> = {
    calls: httpApi.metricCount(sum),
    writes: table.metricConsumedWriteCapacityUnits(sum),
    reads: table.metricConsumedReadCapacityUnits(sum),
    bytes: httpApi.metricDataProcessed(sum),
    millis: httpApi.metricIntegrationLatency(sum),
  };
  // Without FILL, one meter with no data would blank the whole sum.
  const terms = Object.entries(meterPrices(memoryMb)).map(
    ([meter, price]) => `FILL(${meter}, 0) * ${price.toFixed(14)}`,
  );
  return new MathExpression({
    label: 'Dollars',
    expression: terms.join(' + '),
    usingMetrics,
    period: Duration.days(1),
  });
}
