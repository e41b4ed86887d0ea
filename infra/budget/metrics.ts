// This file asks CloudWatch for the metrics that AWS keeps anyway, and arranges its answer by the hour.
import type { MetricDataQuery, MetricDataResult } from '@aws-sdk/client-cloudwatch';
import type { Usage } from './spend';

const HOUR_SECONDS = 3600;
/** This trimmed count holds the calls that took any time, so it leaves out a throttled call even if that has a sample. */
const TOOK_TIME = 'TC(0.5:60000)';

/** Each query's ID is the place of its figure in `Usage`, such as `table_reads`. */
export function usageQueries(apiId: string, table: string, functions: Record<string, string>): MetricDataQuery[] {
  const queriesOf = (Namespace: string, Name: string, Value: string, metrics: string[][]): MetricDataQuery[] =>
    metrics.map(([Id, MetricName, Stat]) => ({
      Id,
      MetricStat: { Metric: { Namespace, MetricName, Dimensions: [{ Name, Value }] }, Stat, Period: HOUR_SECONDS },
    }));
  return [
    ...queriesOf('AWS/ApiGateway', 'ApiId', apiId, [
      ['gateway_relayed', 'IntegrationLatency', TOOK_TIME],
      ['gateway_bytes', 'DataProcessed', 'Sum'],
    ]),
    ...queriesOf('AWS/DynamoDB', 'TableName', table, [
      ['table_writes', 'ConsumedWriteCapacityUnits', 'Sum'],
      ['table_reads', 'ConsumedReadCapacityUnits', 'Sum'],
    ]),
    // Two statistics of one metric are billed as one, so the calls are read from Duration and not from Invocations.
    ...Object.entries(functions).flatMap(([name, functionName]) =>
      queriesOf('AWS/Lambda', 'FunctionName', functionName, [
        [`calls_${name}`, 'Duration', 'SampleCount'],
        [`ms_${name}`, 'Duration', 'Sum'],
      ]),
    ),
  ];
}

export function hoursIn(results: readonly MetricDataResult[]): Usage[] {
  const hours: Record<number, Record<keyof Usage, Record<string, number>>> = {};
  for (const { Id = '', StatusCode, Timestamps = [], Values = [] } of results) {
    if (StatusCode !== 'Complete') throw new Error(`The metric ${Id} was not read: ${StatusCode}.`);
    const [group, name] = Id.split('_') as [keyof Usage, string];
    for (const [index, time] of Timestamps.map(Number).entries()) {
      hours[time] ??= { calls: {}, ms: {}, table: {}, gateway: {} };
      hours[time][group][name] = Values[index];
    }
  }
  return Object.values(hours);
}
