import { Annotations, Stack, Token } from 'aws-cdk-lib';
import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import type { Construct } from 'constructs';

/** Budgets are global, but CloudFormation can make one only in these regions. Elsewhere the deploy would fail. */
const BUDGET_REGIONS = [
  ...['us-east-1', 'us-east-2', 'us-west-1', 'us-west-2', 'ca-central-1', 'sa-east-1'],
  ...['eu-central-1', 'eu-west-1', 'eu-west-2', 'eu-west-3'],
  ...['ap-northeast-1', 'ap-northeast-2', 'ap-south-1', 'ap-southeast-1', 'ap-southeast-2'],
];

/** Emails the owner when the whole account's real bill passes the budget. The circuit breaker can only estimate it. */
export function addAwsBudget(scope: Construct, email: string, dollars: number): void {
  // A stack with no region of its own goes to the one that the CDK's command line names in this variable.
  const { region: own } = Stack.of(scope);
  const region = Token.isUnresolved(own) ? process.env.CDK_DEFAULT_REGION : own;
  if (region && !BUDGET_REGIONS.includes(region)) {
    const advice = `CloudFormation cannot make an AWS Budget in ${region}. Make one in the Billing console.`;
    Annotations.of(scope).addWarningV2('wickedwords:noAwsBudget', advice);
    return;
  }
  new CfnBudget(scope, 'AwsBudget', {
    // The budget has no name, because a new address replaces it, and the replacement could not take the same name.
    budget: {
      budgetType: 'COST',
      timeUnit: 'MONTHLY',
      budgetLimit: { amount: dollars, unit: 'USD' },
      // A new account's credits would hide the spend until they ran out.
      costTypes: { includeCredit: false },
    },
    notificationsWithSubscribers: [
      {
        notification: { notificationType: 'ACTUAL', comparisonOperator: 'GREATER_THAN', threshold: 100 },
        subscribers: [{ subscriptionType: 'EMAIL', address: email }],
      },
    ],
  });
}
