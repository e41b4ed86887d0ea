// This file asks CloudWatch for the metrics that AWS keeps anyway, and arranges its answer by the hour.
import type { MetricDataQuery, MetricDataResult } from '@aws-sdk/client-cloudwatch';
import type { Usage } from './spend';

const HOUR_SECONDS = 3600;
const DIMENSIONS = { ApiGateway: 'ApiId', DynamoDB: 'TableName', Lambda: 'FunctionName' };

export function usageQueries(apiId: string, table: string, functions: Record<string, string>): MetricDataQuery[] {
  return [
    // This trimmed count holds the calls that took any time, so it leaves out a throttled call even if that has a sample.
    query('relayed', 'ApiGateway', apiId, 'IntegrationLatency', 'TC(0.5:60000)'),
    query('bytes', 'ApiGateway', apiId, 'DataProcessed'),
    query('writes', 'DynamoDB', table, 'ConsumedWriteCapacityUnits'),
    query('reads', 'DynamoDB', table, 'ConsumedReadCapacityUnits'),
    // Two statistics of one metric are billed as one, so the calls are read from Duration and not from Invocations.
    ...Object.entries(functions).flatMap(([name, functionName]) => [
      query(`${name}Calls`, 'Lambda', functionName, 'Duration', 'SampleCount'),
      query(`${name}Ms`, 'Lambda', functionName, 'Duration'),
    ]),
  ];
}

function query(Id: string, of: keyof typeof DIMENSIONS, Value: string, name: string, Stat = 'Sum'): MetricDataQuery {
  const Metric = { Namespace: `AWS/${of}`, MetricName: name, Dimensions: [{ Name: DIMENSIONS[of], Value }] };
  return { Id, MetricStat: { Metric, Stat, Period: HOUR_SECONDS } };
}

export function hoursIn(results: readonly MetricDataResult[]): Usage[] {
  const hours: Record<number, Usage> = {};
  for (const { Id = '', StatusCode, Timestamps = [], Values = [] } of results) {
    if (StatusCode !== 'Complete') throw new Error(`The metric ${Id} was not read: ${StatusCode}.`);
    for (const [index, time] of Timestamps.map(Number).entries()) hours[time] = { ...hours[time], [Id]: Values[index] };
  }
  return Object.values(hours);
}
