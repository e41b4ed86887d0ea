// The breaker reads only metrics that AWS keeps anyway, by the hour.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CloudWatch, Datapoint } from '@aws-sdk/client-cloudwatch';
import type { Usage } from './prices';

export interface Watched {
  readonly apiId: string;
  readonly table: string;
  readonly functions: readonly { readonly name: string; readonly largestAnswer: number }[];
}

const HOUR_SECONDS = 3600;
const ATTEMPTS = 3;

export async function readUsage(cloudWatch: CloudWatch, watched: Watched, from: number, to: number): Promise<Usage[]> {
  const api = { Namespace: 'AWS/ApiGateway', Dimensions: [{ Name: 'ApiId', Value: watched.apiId }] };
  const table = { Namespace: 'AWS/DynamoDB', Dimensions: [{ Name: 'TableName', Value: watched.table }] };
  // CloudWatch refuses a span with no length, as at the month's first instant.
  const span = { StartTime: new Date(from), EndTime: new Date(to + 60_000) };
  const hours: Record<number, Usage> = {};

  function add(unit: keyof Usage, time?: Date, amount = 0): void {
    hours[Number(time)] ??= { relayed: 0, calls: 0, ms: 0, writes: 0, reads: 0, bytes: 0, mostAnswered: 0 };
    hours[Number(time)][unit] += amount;
  }

  /** This request is in CloudWatch's free allowance, which GetMetricData is not. */
  async function addSums(unit: keyof Usage, source: typeof api, MetricName: string): Promise<Datapoint[]> {
    const query = { ...source, ...span, MetricName, Period: HOUR_SECONDS };
    const { Datapoints = [] } = await cloudWatch.getMetricStatistics({ ...query, Statistics: ['Sum', 'SampleCount'] });
    for (const { Timestamp, Sum } of Datapoints) add(unit, Timestamp, Sum);
    return Datapoints;
  }

  await addSums('bytes', api, 'DataProcessed');
  await addSums('writes', table, 'ConsumedWriteCapacityUnits');
  await addSums('reads', table, 'ConsumedReadCapacityUnits');
  for (const { name, largestAnswer } of watched.functions) {
    const lambda = { Namespace: 'AWS/Lambda', Dimensions: [{ Name: 'FunctionName', Value: name }] };
    for (const { Timestamp, SampleCount = 0 } of await addSums('ms', lambda, 'Duration')) {
      add('calls', Timestamp, SampleCount);
      add('mostAnswered', Timestamp, SampleCount * largestAnswer);
    }
  }

  // This trimmed count holds the calls that took any time, so it leaves out a throttled call even if that has a sample.
  const MetricStat = {
    Metric: { ...api, MetricName: 'IntegrationLatency' },
    Stat: 'TC(0.5:60000)',
    Period: HOUR_SECONDS,
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const answer = await cloudWatch.getMetricData({ ...span, MetricDataQueries: [{ Id: 'relayed', MetricStat }] });
    const { StatusCode, Timestamps = [], Values = [] } = answer.MetricDataResults?.[0] ?? {};
    if (StatusCode === 'Complete') {
      for (const [index, time] of Timestamps.entries()) add('relayed', time, Values[index]);
      return Object.values(hours);
    }
    // An answer can succeed and still be partial. The SDK does not ask again, but AWS says to.
    await sleep(1000);
  }
  throw new Error(`CloudWatch gave no complete count of the API's calls in ${ATTEMPTS} attempts.`);
}
