import { Duration, Stack } from 'aws-cdk-lib';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { lambdaFolder } from '../../files/package-paths';
import { BundledFunction } from '../bundled-function';
import { acknowledge } from '../nag';
import type { Watched } from './metrics';
import { type BreakerPlan, SECONDS_BETWEEN_RUNS } from './plan';

/** Creates the circuit breaker: one function that reads metrics and sets the API's throttles. */
export class Breaker extends Construct {
  readonly function: Lambda;

  constructor(scope: Construct, id: string, watched: Watched, plan: BreakerPlan) {
    super(scope, id);
    const stack = Stack.of(this);
    const environment = { WATCHED: stack.toJsonString(watched), BUDGET_PLAN: JSON.stringify(plan) };
    const folder = lambdaFolder('breaker');
    const bundled = new BundledFunction(this, 'Switch', { folder, memoryMb: 256, timeoutSeconds: 60, environment });
    this.function = bundled.function;
    const stages = `arn:${stack.partition}:apigateway:${stack.region}::/apis/${watched.apiId}/stages/*`;
    bundled.allow(['apigateway:GET', 'apigateway:PATCH'], [stages]);
    bundled.allow(['apigateway:DELETE'], [`${stages}/routesettings/*`]);
    bundled.allow(['cloudwatch:GetMetricData', 'cloudwatch:GetMetricStatistics'], ['*']);
    acknowledge(bundled, 'IAM5', 'This API has one stage, and IAM cannot narrow a reading to some metrics.');

    const targets = [new LambdaFunction(this.function)];
    new Rule(this, 'Regularly', { schedule: Schedule.rate(Duration.seconds(SECONDS_BETWEEN_RUNS)), targets });
    // Only the breaker opens the API, so it also runs as soon as a deploy ends.
    const status = ['CREATE_COMPLETE', 'UPDATE_COMPLETE', 'UPDATE_ROLLBACK_COMPLETE'];
    const detail = { 'stack-id': [stack.stackId], 'status-details': { status } };
    const detailType = ['CloudFormation Stack Status Change'];
    new Rule(this, 'OnDeploy', { eventPattern: { source: ['aws.cloudformation'], detailType, detail }, targets });
  }
}
