// A month of AWS on a fake clock, by the minute: the template's throttles and alarm, the real breaker, and the bill.
import { runBreaker } from '../../infra/budget/breaker';

export const DAY = 24 * 60;
export const MONTH = 31 * DAY;
// Jest's sandbox makes each look-up of a global slow.
const { floor, max, min } = Math;
const START = Date.UTC(2027, 0, 1);
/** Minutes from a call to its metric, and from the alarm's change to the new throttles. */
const [METRIC_LAG, THROTTLE_LAG] = [3, 1];

/** Dollars for a million calls, from AWS's price list and not from the code under test. */
function priceOf({ writes = 0, reads = 0, bytes, logBytes, ms }, memoryMb) {
  const [gateway, invocation, written, stored, backedUp] = [1, 0.2, 0.625, 0.25, 0.2];
  const time = (ms / 1000) * (memoryMb / 1024) * 13.3334;
  const sent = (bytes * 0.09 + logBytes * 0.5) / 1000;
  return gateway + invocation + time + writes * (written + stored + backedUp) + reads * 0.125 + sent;
}

/** What one call adds to a metric. `Count` and `DataProcessed` are taken to hold refused calls too. */
function sampleOf({ Metric, Stat }, call, servedBy) {
  const served = {
    'IntegrationLatency SampleCount': 1,
    'IntegrationLatency Sum': call.ms,
    'ConsumedWriteCapacityUnits Sum': call.writes ?? 0,
    'ConsumedReadCapacityUnits Sum': call.reads ?? 0,
    'Invocations Sum': Number(Metric.Dimensions[0].Value.Ref === servedBy),
    'Count Sum': 1,
    'DataProcessed Sum': call.bytes,
  }[`${Metric.MetricName} ${Stat}`];
  return { served, refused: { Count: 1, DataProcessed: 10e6 }[Metric.MetricName] ?? 0 };
}

/**
 * `calls` has the call that is sent to each route key. `flood(minute, key, pace)` is how many a second.
 * `honour` turns a route's rate into the one that the gateway really keeps.
 */
export async function simulate(stack, options) {
  const { calls, flood, minutes = MONTH, hasBreaker = true, honour = (rate) => rate } = options;
  const alarm = stack.all('CloudWatch::Alarm').find(({ Metrics }) => Metrics);
  const plan = stack.planOf();
  const every = Number(stack.all('Events::Rule').flatMap((rule) => rule.ScheduleExpression?.match(/\d+/) ?? []));
  const terms = alarm.Metrics[0].Expression.split(' + ').map((term) => {
    const [, id, price] = /^FILL\((\w+), 0\) \* ([\d.]+)$/.exec(term);
    return { ...alarm.Metrics.find(({ Id }) => Id === id).MetricStat, price: Number(price) };
  });
  const window = terms[0].Period / 60;

  const routes = Object.entries(calls).map(([key, call]) => {
    const { name, MemorySize } = stack.functionBehind(key);
    const meter = (kind) => terms.reduce((sum, term) => sum + term.price * sampleOf(term, call, name)[kind], 0);
    return { key, price: priceOf(call, MemorySize) / 1e6, served: meter('served'), refused: meter('refused') };
  });
  let [stage] = stack.all('ApiGatewayV2::Stage');
  let [minute, isRinging, pace, appliesAt] = [0, false, 'open', 0];
  const month = { bill: 0, paces: new Set(), routes };
  /** The alarm's sum from the start of the month up to each minute. */
  const metered = new Float64Array(minutes + 1);
  const meteredBetween = (from, to) => metered[max(0, min(to, minute - METRIC_LAG))] - metered[max(0, from)];
  const minuteOf = (time) => (time - START) / 60_000;

  async function spendByDay(from, to) {
    month.bill += terms.length * 0.00001;
    const days = [];
    for (let day = minuteOf(from); day < minuteOf(to); day += DAY) {
      days.unshift({ from: START + day * 60_000, dollars: meteredBetween(day, day + DAY) });
    }
    return days;
  }

  const ports = {
    now: () => START + minute * 60_000,
    readAlarm: async () => ({ isRinging, setAt: START, spendByDay }),
    readStage: async () => stage,
    async setThrottles(throttles) {
      stage = { ...stage, ...throttles };
      appliesAt = minute + THROTTLE_LAG;
    },
  };

  for (; minute < minutes; minute++) {
    const wasRinging = isRinging;
    isRinging = meteredBetween(minute - window, minute) >= alarm.Threshold;
    const isByClock = minute % every === 0;
    if (hasBreaker && (isByClock || (isRinging && !wasRinging))) {
      const result = await runBreaker(ports, plan, isByClock);
      if (result !== 'unchanged') pace = result;
      month.paces.add(pace);
      // A second at 256 MB, and the request for the alarm's state.
      month.bill += 0.0000036 + 0.00001;
    }
    metered[minute + 1] = metered[minute];
    for (const route of routes) {
      if (minute === appliesAt) {
        const throttle = stage.RouteSettings[route.key] ?? stage.DefaultRouteSettings;
        // The worst case: new throttles come with full bursts.
        route.tokens = route.burst = throttle.ThrottlingBurstLimit;
        route.rate = honour(throttle.ThrottlingRateLimit);
      }
      const sent = 60 * flood(minute, route.key, pace);
      const served = min(sent, floor(route.tokens + 60 * route.rate));
      route.tokens = min(route.burst, route.tokens + 60 * route.rate - served);
      metered[minute + 1] += served * route.served + (sent - served) * route.refused;
      month.bill += served * route.price;
    }
  }
  const alarmMetrics = stack
    .all('CloudWatch::Alarm')
    .reduce((sum, { Metrics }) => sum + (Metrics ? terms.length : 1), 0);
  // The cent is for the word lists in S3.
  return { ...month, bill: month.bill + alarmMetrics * 0.1 + 0.01, pace, metered: metered[minutes] };
}

/** How many of these calls, one each five seconds, are turned away by the throttles as a simulation left them. */
export function refusalsOf({ routes }, keys) {
  const taken = {};
  return keys.filter((key, index) => {
    const { tokens, rate } = routes.find((route) => route.key === key);
    const seconds = 5 * (index - keys.indexOf(key));
    taken[key] = (taken[key] ?? 0) + 1;
    return taken[key] > tokens + rate * seconds;
  }).length;
}
