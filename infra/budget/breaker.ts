// The circuit breaker compares the month's spend with a rising line, and sets the API's throttles to match.
import type { BreakerPlan } from './plan';
import { costOf, type Usage } from './prices';
import { DEFAULT_ROUTE, type Throttles, throttlesAt } from './throttles';

/** Just over the line, the API runs at this part of its full speed. It slows further as the margin is used up. */
const FIRST_SLOW_SPEED = 0.4;

export interface BreakerPorts {
  now(): number;
  readUsage(from: number, to: number): Promise<readonly Usage[]>;
  readStage(): Promise<{ readonly description?: string; readonly throttles: Throttles }>;
  setThrottles(throttles: Throttles): Promise<unknown>;
  deleteThrottle(routeKey: string): Promise<unknown>;
  log(reading: Reading): void;
  alert(reading: Reading): Promise<void>;
}

type Reading = { readonly pace: 'open' | 'slow' | 'closed'; readonly spend: number; readonly line: number };

/** The breaker keeps no memory, so each run puts right whatever came before. A drill says how many dollars are left. */
export async function runBreaker(ports: BreakerPorts, plan: BreakerPlan, drill = Infinity): Promise<void> {
  const { description, throttles: held } = await ports.readStage();
  // Another description means that a deploy is changing or removing this breaker.
  if (description !== plan.description) return;
  // A deploy never removes the throttle of a route that is gone, and every later update fails on it.
  for (const key of Object.keys(held)) if (!(key in plan.rates)) await ports.deleteThrottle(key);

  const [keys, open] = [Object.keys(plan.rates), throttlesAt(plan.rates)];
  // Each deploy resets the default route's throttle, so that one says nothing of the last run.
  const wasSlowed = keys.some(
    (key) => key !== DEFAULT_ROUTE && held[key]?.ThrottlingBurstLimit < open[key].ThrottlingBurstLimit,
  );
  // AWS bills by the calendar month, in UTC.
  const now = new Date(ports.now());
  const [monthStart, monthEnd] = [0, 1].map((later) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + later));
  const line = plan.headStart + (plan.rise * (now.getTime() - monthStart)) / (monthEnd - monthStart);

  async function enforce(spend: number): Promise<void> {
    const left = Math.max(0, Math.min(drill, line + plan.margin - spend));
    const pace = left >= plan.margin ? 'open' : left > 0 ? 'slow' : 'closed';
    ports.log({ pace, spend, line });

    const wanted = throttlesAt(plan.rates, pace === 'open' ? 1 : FIRST_SLOW_SPEED * (left / plan.margin));
    // Bursts follow the rates in whole steps, so a tiny change of rate causes no update.
    if (keys.every((key) => held[key]?.ThrottlingBurstLimit === wanted[key].ThrottlingBurstLimit)) return;
    await ports.setThrottles(wanted);
    // A deploy that came in between may be removing the breaker, and then nothing else would reopen the API.
    if ((await ports.readStage()).description !== description) await ports.setThrottles(open);
    // The owner hears only of a slowed API that opens, or an open one that slows.
    else if (wasSlowed === (pace === 'open')) await ports.alert({ pace, spend, line });
  }

  const hours = await ports.readUsage(monthStart, now.getTime()).catch(async (error) => {
    // With the spend unknown, no rate is safe. Lambda retries the run in a minute.
    await enforce(Infinity);
    throw error;
  });
  await enforce(hours.reduce((spend, hour) => spend + costOf(hour), 0));
}
