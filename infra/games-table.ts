import { CfnDeletionPolicy, type CfnResource, RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import type { Construct } from 'constructs';
import { EXPIRY_ATTRIBUTE, PARTITION_KEY } from '../lambdas/adapters/table';
import { acknowledge } from './nag';

export function gamesTable(scope: Construct, id: string): Table {
  const table = new Table(scope, id, {
    partitionKey: { name: PARTITION_KEY, type: AttributeType.STRING },
    billingMode: BillingMode.PAY_PER_REQUEST,
    timeToLiveAttribute: EXPIRY_ATTRIBUTE,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  // `cdk destroy` deletes the games. A deploy never does, even one that would replace the table.
  (table.node.defaultChild as CfnResource).cfnOptions.updateReplacePolicy = CfnDeletionPolicy.RETAIN;
  acknowledge(table, 'DDB3', 'Games are short-lived, and backups of them would be billed while the stack is idle.');
  return table;
}
