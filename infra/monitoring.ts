import { Duration } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { SnsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { Construct } from 'constructs';
import type { Breaker } from './budget/construct';

/** Emails the owner when requests fail, and when the circuit breaker slows the API, reopens it or fails. */
export function addAlerts(scope: Construct, email: string, httpApi: HttpApi, breaker?: Breaker): void {
  // The topic must keep the circuit breaker as its parent.
  // Moving a construct replaces its resource, and the owner would have to confirm the subscription again.
  const topic = new Topic(breaker ?? scope, 'Alerts', { enforceSSL: true });
  topic.addSubscription(new EmailSubscription(email));

  const failures = new cloudwatch.Alarm(scope, 'Failures', {
    alarmDescription: "Requests to the wickedwords API are failing with 5xx. The functions' logs say why.",
    metric: httpApi.metricServerError({ statistic: 'Sum', period: Duration.minutes(15) }),
    threshold: 1,
    evaluationPeriods: 1,
    treatMissingData: cloudwatch.TreatMissingData.NOT_BREACHING,
  });
  failures.addAlarmAction(new SnsAction(topic));
  failures.addOkAction(new SnsAction(topic));
  // `enforceSSL` replaces the topic's default policy, so CloudWatch needs explicit permission to publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { ArnEquals: { 'aws:SourceArn': failures.alarmArn } },
    }),
  );

  if (!breaker) return;
  topic.grantPublish(breaker.function);
  breaker.function.addEnvironment('TOPIC_ARN', topic.topicArn);
  // Unlike an error alarm, an on-failure destination is free, and it also reports a run that Lambda's
  // concurrency limit blocked.
  breaker.function.configureAsyncInvoke({ onFailure: new SnsDestination(topic), maxEventAge: Duration.minutes(10) });
}

/** Games and spend are read from the logs, because a custom metric is billed even when nobody looks at it. */
export function addDashboard(scope: Construct, httpApi: HttpApi, functions: Lambda[], breaker?: Breaker): void {
  const logGroupNames = functions.map((lambda) => lambda.logGroup.logGroupName);
  const logQuery = (title: string, queryLines: string[]): cloudwatch.IWidget =>
    new cloudwatch.LogQueryWidget({ title, queryLines, logGroupNames, width: 12 });
  const graph = (props: cloudwatch.GraphWidgetProps): cloudwatch.IWidget =>
    new cloudwatch.GraphWidget({ ...props, width: 8, leftYAxis: { min: 0 } });
  const spend =
    breaker &&
    new cloudwatch.LogQueryWidget({
      title: "The month's spend and its line, in dollars",
      logGroupNames: [breaker.function.logGroup.logGroupName],
      queryLines: ['filter ispresent(pace)', 'stats max(spend) as spent, max(line) as allowed by bin(1h)'],
      view: cloudwatch.LogQueryVisualizationType.LINE,
      width: 8,
    });

  new cloudwatch.Dashboard(scope, 'Dashboard', {
    defaultInterval: Duration.days(7),
    widgets: [
      [
        ...(spend ? [spend] : []),
        graph({
          title: 'Errors',
          left: [httpApi.metricServerError({ statistic: 'Sum' }), httpApi.metricClientError({ statistic: 'Sum' })],
        }),
        graph({ title: 'Latency', left: ['p50', 'p99'].map((statistic) => httpApi.metricLatency({ statistic })) }),
      ],
      [
        logQuery('Games started, won and lost', [
          'filter ispresent(event)',
          'stats count(*) as games by datefloor(@timestamp, 1d) as day, mode, event',
          'sort day desc, mode, event',
        ]),
        logQuery('Errors by code', [
          'filter status >= 400',
          'stats count(*) as calls by route, status, code',
          'sort calls desc',
        ]),
      ],
    ],
  });
}
