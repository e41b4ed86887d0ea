// AWS on a fake clock, by the minute: the template's stage, the real breaker, and the bill.
import { runBreaker } from '../../infra/budget/breaker';
import { throttlesAt } from '../../infra/budget/throttles';

export const DAY = 24 * 60;
/** The clock starts in December, so that the next month has 31 days too. */
export const MONTH = 31 * DAY;
const START = Date.UTC(2026, 11, 1);
// Jest's sandbox makes each look-up of a global slow.
const { ceil, floor, max, min } = Math;
/** Minutes from a call to its metric, and from an update of the stage to the new throttles. */
const [METRIC_LAG, THROTTLE_LAG] = [3, 1];
/** Minutes from a deploy's update of the stage to the event that says that the deploy has ended. */
const DEPLOY_LAG = 2;
export const MB = 2 ** 20;

/** These are the ways in which the gateway may keep a throttle. The margin is meant to cover the first two. */
const GATEWAYS = {
  'exact buckets': { hosts: 1, honour: (rate) => rate },
  'three independent buckets': { hosts: 3, honour: (rate) => rate },
  'five independent buckets': { hosts: 5, honour: (rate) => rate },
  'rates rounded up to 1': { hosts: 1, honour: (rate) => (rate > 0 ? max(1, rate) : 0) },
};
export const [COVERED, UNCOVERED] = [Object.keys(GATEWAYS).slice(0, 2), Object.keys(GATEWAYS).slice(2)];

/** Lambda refuses a request of over 6 MB, so the gateway relays it and no function runs. */
const runs = ({ requestBytes = 0, isThrottledByLambda }) => requestBytes <= 6 * MB && !isThrottledByLambda;

/** Dollars for a call, from AWS's price list and not from the code under test. */
export function priceOf(call, memoryMb) {
  const { writes = 0, reads = 0, requestBytes = 1, bytes, logBytes, ms } = call;
  const [gateway, invocation, written, stored, backedUp] = [ceil(requestBytes / (MB / 2)), 0.2, 0.625, 0.25, 0.2];
  if (!runs(call)) return gateway / 1e6;
  const time = (ms / 1000) * (memoryMb / 1024) * 13.3334;
  const sent = (bytes * 0.09 + logBytes * 0.5) / 1000;
  return (gateway + invocation + time + writes * (written + stored + backedUp) + reads * 0.125 + sent) / 1e6;
}

const noUsage = () => ({ relayed: 0, calls: 0, ms: 0, writes: 0, reads: 0, bytes: 0, mostAnswered: 0 });

/** What one call adds to the metrics if it is let through. */
function usageOf(call, largestAnswer) {
  const { requestBytes = 300, bytes, ms, writes = 0, reads = 0 } = call;
  if (!runs(call)) return { ...noUsage(), relayed: 1, bytes: requestBytes };
  return { relayed: 1, calls: 1, ms, writes, reads, bytes: requestBytes + bytes, mostAnswered: largestAnswer };
}

function addUsage(total, usage, times) {
  total.relayed += times * usage.relayed;
  total.calls += times * usage.calls;
  total.ms += times * usage.ms;
  total.writes += times * usage.writes;
  total.reads += times * usage.reads;
  total.bytes += times * usage.bytes;
  total.mostAnswered += times * usage.mostAnswered;
}

function stageOf(stack) {
  const [{ Description, DefaultRouteSettings, RouteSettings }] = stack.all('ApiGatewayV2::Stage');
  return { description: Description, throttles: { ...RouteSettings, $default: DefaultRouteSettings } };
}

/** Reads the breaker out of a template, with what it costs to leave the stack idle for a month. */
export function breakerOf(stack) {
  const rules = stack.all('Events::Rule');
  if (rules.length === 0) return { functions: [] };
  const { WATCHED } = stack.lambda('BreakerSwitch').Environment.Variables;
  const { functions } = JSON.parse(WATCHED['Fn::Join'][1].map((part) => part.Ref ?? part).join(''));
  const schedule = rules.find((rule) => rule.ScheduleExpression).ScheduleExpression;
  const every = Number(/^rate\((\d+) minutes\)$/.exec(schedule)[1]);
  // A run reads one billed metric, and takes a second at 256 MB. The lists cost a cent.
  const idleCost = (MONTH / every) * (1e-5 + 3.7e-6) + stack.all('CloudWatch::Alarm').length * 0.1 + 0.01;
  // breaker.test.ts counts these requests.
  const freeAllowance = (MONTH / every) * (3 + functions.length) * 1e-5;
  const runsOnDeploy = rules.some((rule) =>
    rule.EventPattern?.detail['status-details'].status.includes('UPDATE_COMPLETE'),
  );
  return { plan: stack.planOf(), functions, every, idleCost, freeAllowance, runsOnDeploy };
}

/** A deployment that has been open and idle until the minute `from`. Its `bills` are those of this month and the next. */
export function deploy(stack, { gateway = 'exact buckets', countsRefused = false, from = 0 } = {}) {
  const { hosts, honour } = GATEWAYS[gateway];
  let [stage, breaker, appliesAt, deployEndsAt] = [stageOf(stack), breakerOf(stack), from];
  if (breaker.plan) stage.throttles = throttlesAt(breaker.plan.rates);
  const { idleCost = 0 } = breaker;
  const buckets = Object.fromEntries(
    Object.keys(stage.throttles).map((key) => [key, { rate: 0, burst: 0, tokens: 0 }]),
  );
  const hours = [];
  /** This is the usage of the last few minutes, which CloudWatch does not show yet. */
  const unseen = [];
  const aws = { minute: from, bills: [idleCost, idleCost], minutesAt: {}, alerts: [], refused: {} };

  const ports = {
    now: () => START + aws.minute * 60_000,
    readUsage: async (start) => hours.slice((start - START) / 3_600_000).filter(Boolean),
    readStage: async () => stage,
    async setThrottles(throttles) {
      stage = { ...stage, throttles: { ...stage.throttles, ...throttles } };
      appliesAt = aws.minute + THROTTLE_LAG;
    },
    log(reading) {
      aws.reading = reading;
      aws.minutesAt[reading.pace] = (aws.minutesAt[reading.pace] ?? 0) + breaker.every;
    },
    alert: async ({ pace }) => aws.alerts.push(pace),
  };

  function show({ minute, usage }) {
    hours[floor(minute / 60)] ??= noUsage();
    addUsage(hours[floor(minute / 60)], usage, 1);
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
      const usage = usageOf(call, breaker.functions.find((each) => each.name === name)?.largestAnswer);
      return { key, bucket, price: priceOf(call, MemorySize), usage, requestBytes: call.requestBytes ?? 300 };
    });
  }

  /** `calls` has the call that is sent to each route, and `traffic(key, aws)` is how many are sent in this minute. */
  async function run(minutes, calls = {}, traffic = () => 0) {
    const routes = routesOf(calls);
    for (const end = aws.minute + minutes; aws.minute < end; aws.minute++) {
      if (unseen.length > METRIC_LAG) show(unseen.shift());
      if (aws.minute === appliesAt) applyThrottles();
      const isDue = aws.minute % breaker.every === 0 || (breaker.runsOnDeploy && aws.minute === deployEndsAt);
      if (isDue) await runBreaker(ports, breaker.plan);
      sendCalls(routes, traffic);
    }
    return aws;
  }

  function sendCalls(routes, traffic) {
    const total = noUsage();
    for (const { key, bucket, price, usage, requestBytes } of routes) {
      const sent = usage ? traffic(key, aws) : 0;
      const tokens = bucket.tokens + 60 * bucket.rate;
      const served = min(sent, hosts * floor(tokens));
      bucket.tokens = min(bucket.burst, tokens - served / hosts);
      if (sent === 0) continue;
      if (served < sent) aws.refused[key] = (aws.refused[key] ?? 0) + sent - served;
      addUsage(total, usage, served);
      if (countsRefused) total.bytes += (sent - served) * requestBytes;
      aws.bills[floor(aws.minute / MONTH)] += served * price;
    }
    unseen.push({ minute: aws.minute, usage: total });
  }

  /** Gives the routes of the calls that one host would refuse from now on, if no throttle changed. Each is `[second, key]`. */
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
      })
      .map(([, key]) => key);
  }

  return Object.assign(aws, {
    run,
    refusalsOf,
    throttles: () => stage.throttles,
    /** Stands for earlier calls that cost these dollars, as DynamoDB reads. */
    haveSpent(dollars) {
      aws.bills[0] += dollars;
      show({ minute: 0, usage: { ...noUsage(), reads: dollars / 0.125e-6 } });
    },
    /** CloudFormation writes all of the template's throttles, and the stage keeps those that the template leaves out. */
    redeploy(next, alsoWritten = {}) {
      const { description, throttles } = stageOf(next);
      stage = { description, throttles: { ...stage.throttles, ...throttles, ...alsoWritten } };
      [breaker, appliesAt, deployEndsAt] = [breakerOf(next), aws.minute + THROTTLE_LAG, aws.minute + DEPLOY_LAG];
    },
  });
}
