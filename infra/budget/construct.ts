import { Duration, Stack } from 'aws-cdk-lib';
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

/** Creates the circuit breaker: one function that runs on a schedule, reads metrics and sets the API's throttles. */
export class Breaker extends Construct {
  readonly function: Lambda;

  constructor(scope: Construct, id: string, api: GameApi, table: Table, plan: BreakerPlan) {
    super(scope, id);
    const stack = Stack.of(this);
    const { apiId } = api.httpApi;
    const functionNames = Object.fromEntries([...api.functions].map(([name, lambda]) => [name, lambda.functionName]));
    const bundled = new BundledFunction(this, 'Switch', {
      folder: lambdaFolder('breaker'),
      memoryMb: 256,
      timeoutSeconds: 60,
      environment: {
        API_ID: apiId,
        STAGE_NAME: api.stage.stageName,
        TABLE_NAME: table.tableName,
        FUNCTION_NAMES: stack.toJsonString(functionNames),
        BUDGET_PLAN: JSON.stringify(plan),
      },
    });
    this.function = bundled.function;
    const stages = `arn:${stack.partition}:apigateway:${stack.region}::/apis/${apiId}/stages/*`;
    bundled.allow(['apigateway:GET', 'apigateway:PATCH'], [stages]);
    bundled.allow(['apigateway:DELETE'], [`${stages}/routesettings/*`]);
    bundled.allow(['cloudwatch:GetMetricData'], ['*']);
    acknowledge(bundled, 'IAM5', 'This API has one stage, and IAM cannot narrow GetMetricData to some metrics.');

    const schedule = Schedule.rate(Duration.seconds(plan.secondsBetweenRuns));
    new Rule(this, 'Regularly', { schedule, targets: [new LambdaFunction(this.function)] });
  }
}
