// AWS on a fake clock, by the minute: the template's throttles, the real breaker and its queries, and the bill.
import { runBreaker } from '../../infra/budget/breaker';
import { usageQueries } from '../../infra/budget/metrics';

export const DAY = 24 * 60;
/** The clock starts in December, so that the next month has 31 days too. */
export const MONTH = 31 * DAY;
const START = Date.UTC(2026, 11, 1);
// Jest's sandbox makes each look-up of a global slow.
const { ceil, floor, max, min } = Math;
/** Minutes from a call to its metric, and from an update of the stage to the new throttles. */
const [METRIC_LAG, THROTTLE_LAG] = [3, 1];
export const MB = 2 ** 20;

/** These are the ways in which the gateway may keep a throttle. */
export const GATEWAYS = {
  'exact buckets': { hosts: 1, honour: (rate) => rate },
  'three independent buckets': { hosts: 3, honour: (rate) => rate },
  'rates rounded up to 1': { hosts: 1, honour: (rate) => (rate > 0 ? max(1, rate) : 0) },
};

/** Lambda refuses a request of over 6 MB, so the gateway relays it and no function runs. */
const runs = ({ requestBytes = 0, isThrottledByLambda }) => requestBytes <= 6 * MB && !isThrottledByLambda;

/** Dollars for a call, from AWS's price list and not from the code under test. */
function priceOf(call, memoryMb) {
  const { writes = 0, reads = 0, requestBytes = 1, bytes, logBytes, ms } = call;
  const [gateway, invocation, written, stored, backedUp] = [ceil(requestBytes / (MB / 2)), 0.2, 0.625, 0.25, 0.2];
  if (!runs(call)) return gateway / 1e6;
  const time = (ms / 1000) * (memoryMb / 1024) * 13.3334;
  const sent = (bytes * 0.09 + logBytes * 0.5) / 1000;
  return (gateway + invocation + time + writes * (written + stored + backedUp) + reads * 0.125 + sent) / 1e6;
}

/** What one call adds to a metric if it is let through, and if it is refused by a gateway that counts refusals. */
function sampleOf({ Metric, Stat }, call, servedBy) {
  const ran = Number(runs(call));
  const ranHere = ran * Number(Metric.Dimensions[0].Value === servedBy);
  const { requestBytes = 300 } = call;
  return {
    'IntegrationLatency SampleCount': [1, 1],
    'IntegrationLatency TC(0.5:60000)': [1, 0],
    'DataProcessed Sum': [requestBytes + ran * call.bytes, requestBytes],
    'ConsumedWriteCapacityUnits Sum': [ran * (call.writes ?? 0), 0],
    'ConsumedReadCapacityUnits Sum': [ran * (call.reads ?? 0), 0],
    'Duration SampleCount': [ranHere, 0],
    'Duration Sum': [ranHere * call.ms, 0],
  }[`${Metric.MetricName} ${Stat}`];
}

function stageOf(stack) {
  const [{ Description, DefaultRouteSettings, RouteSettings }] = stack.all('ApiGatewayV2::Stage');
  return { description: Description, throttles: { ...RouteSettings, $default: DefaultRouteSettings } };
}

/** Reads the breaker out of a template, with what it costs to leave the stack idle for a month. */
function breakerOf(stack) {
  const [rule] = stack.all('Events::Rule');
  if (!rule) return { queries: [] };
  const { FUNCTION_NAMES } = stack.lambda('BreakerSwitch').Environment.Variables;
  const names = JSON.parse(FUNCTION_NAMES['Fn::Join'][1].map((part) => part.Ref ?? part).join(''));
  const queries = usageQueries('api', 'table', names);
  const every = Number(/^rate\((\d+) minutes\)$/.exec(rule.ScheduleExpression)[1]);
  // Up to five statistics of one metric are billed as one. A run takes a second at 256 MB, and the lists cost a cent.
  const metrics = new Set(queries.map(({ MetricStat }) => JSON.stringify(MetricStat.Metric))).size;
  const idleCost = (MONTH / every) * (metrics * 1e-5 + 3.7e-6) + stack.all('CloudWatch::Alarm').length * 0.1 + 0.01;
  return { plan: stack.planOf(), queries, every, idleCost };
}

/** A deployment that has been idle until the minute `from`. Its `bills` are those of this month and the next. */
export function deploy(stack, { gateway = 'exact buckets', countsRefused = false, from = 0 } = {}) {
  const { hosts, honour } = GATEWAYS[gateway];
  let [stage, breaker, appliesAt] = [stageOf(stack), breakerOf(stack), from];
  const { queries, idleCost = 0 } = breaker;
  const buckets = Object.fromEntries(
    Object.keys(stage.throttles).map((key) => [key, { rate: 0, burst: 0, tokens: 0 }]),
  );
  const hours = [];
  /** These are the samples of the last few minutes, which CloudWatch does not show yet. */
  const unseen = [];
  const aws = { minute: from, bills: [idleCost, idleCost], readings: {}, minutesAt: {}, alerts: [], refused: {} };

  const ports = {
    now: () => START + aws.minute * 60_000,
    readUsage: async (start) => hours.slice((start - START) / 3_600_000).filter(Boolean),
    readStage: async () => stage,
    async setThrottles(throttles) {
      stage = { ...stage, throttles: { ...stage.throttles, ...throttles } };
      appliesAt = aws.minute + THROTTLE_LAG;
    },
    log(reading) {
      aws.readings[reading.name] = reading;
      if (reading.name === 'API') aws.minutesAt[reading.pace] = (aws.minutesAt[reading.pace] ?? 0) + breaker.every;
    },
    alert: async ({ name, pace }) => aws.alerts.push(`${name}: ${pace}`),
  };

  function show({ minute, samples }) {
    const hour = floor(minute / 60);
    hours[hour] ??= {};
    for (const [index, { Id }] of queries.entries()) {
      if (samples[index] > 0) hours[hour][Id] = (hours[hour][Id] ?? 0) + samples[index];
    }
  }

  /** In the worst case, new throttles come with full buckets. */
  function applyThrottles() {
    for (const key in buckets) {
      const { ThrottlingRateLimit, ThrottlingBurstLimit: burst } = stage.throttles[key];
      Object.assign(buckets[key], { rate: honour(ThrottlingRateLimit), burst, tokens: burst });
    }
  }

  function routesOf(calls) {
    return Object.entries(buckets).map(([key, bucket]) => {
      const call = calls[key];
      if (!call) return { key, bucket };
      const { name, MemorySize } = stack.functionBehind(key);
      const adds = queries.map(({ MetricStat }, index) => [index, ...sampleOf(MetricStat, call, name)]);
      return { key, bucket, price: priceOf(call, MemorySize), adds: adds.filter(([, served]) => served > 0) };
    });
  }

  /** `calls` has the call that is sent to each route, and `traffic(key, aws)` is how many are sent in this minute. */
  async function run(minutes, calls = {}, traffic = () => 0) {
    const routes = routesOf(calls);
    for (const end = aws.minute + minutes; aws.minute < end; aws.minute++) {
      if (unseen.length > METRIC_LAG) show(unseen.shift());
      if (aws.minute === appliesAt) applyThrottles();
      if (breaker.plan && aws.minute % breaker.every === 0) await runBreaker(ports, breaker.plan);
      sendCalls(routes, traffic);
    }
    return aws;
  }

  function sendCalls(routes, traffic) {
    const samples = queries.map(() => 0);
    for (const { key, bucket, price, adds } of routes) {
      const sent = adds ? traffic(key, aws) : 0;
      const tokens = bucket.tokens + 60 * bucket.rate;
      const served = min(sent, hosts * floor(tokens));
      bucket.tokens = min(bucket.burst, tokens - served / hosts);
      if (sent === 0) continue;
      if (served < sent) aws.refused[key] = (aws.refused[key] ?? 0) + sent - served;
      for (const add of adds) samples[add[0]] += served * add[1] + (countsRefused ? (sent - served) * add[2] : 0);
      aws.bills[floor(aws.minute / MONTH)] += served * price;
    }
    unseen.push({ minute: aws.minute, samples });
  }

  /** Counts the calls that one host would refuse from now on, if no throttle changed. Each is `[second, key]`. */
  function refusalsOf(schedule) {
    const held = Object.fromEntries(Object.entries(buckets).map(([key, bucket]) => [key, { ...bucket, second: 0 }]));
    return [...schedule]
      .sort(([a], [b]) => a - b)
      .filter(([second, key]) => {
        const bucket = held[key];
        bucket.tokens = min(bucket.burst, bucket.tokens + bucket.rate * (second - bucket.second));
        bucket.second = second;
        if (bucket.tokens < 1) return true;
        bucket.tokens--;
        return false;
      }).length;
  }

  return Object.assign(aws, {
    run,
    refusalsOf,
    throttles: () => stage.throttles,
    /** Stands for earlier calls that cost these dollars, as DynamoDB reads. */
    haveSpent(dollars) {
      aws.bills[0] += dollars;
      show({ minute: 0, samples: queries.map(({ Id }) => (Id === 'reads' ? dollars / 0.125e-6 : 0)) });
    },
    /** In the worst case, CloudFormation writes only the throttles that differ from those of the last template. */
    redeploy(next) {
      const [before, after] = [stageOf(stack), stageOf(next)];
      const isChanged = ([key, throttle]) => JSON.stringify(throttle) !== JSON.stringify(before.throttles[key]);
      const changed = Object.fromEntries(Object.entries(after.throttles).filter(isChanged));
      stage = { description: after.description, throttles: { ...stage.throttles, ...changed } };
      [breaker, appliesAt] = [breakerOf(next), aws.minute + THROTTLE_LAG];
    },
  });
}
