// The circuit breaker compares the month's spend with a rising line, and sets the API's throttles to match.
import { type Spend, spendOf, type Usage } from './spend';
import { type Throttles, throttleAt } from './throttles';

/** Just over the line, the API runs at this part of its full speed. It slows further as the margin is used up. */
const FIRST_SLOW_SPEED = 1 / 5;

/** An allowance is the dollars that some routes may spend in a month. */
export interface Allowance {
  readonly name: keyof Spend;
  /** The line starts each month at `headStart`, and ends it higher by `rise`. */
  readonly headStart: number;
  readonly rise: number;
  /** The routes close this far over the line, which is more than a flood can spend before it is seen. */
  readonly margin: number;
  /** A costly route closes sooner than the others, when no more than `closesAt` dollars of the margin are left. */
  readonly routes: Readonly<Record<string, readonly [openRate: number, closesAt: number]>>;
}

export interface BreakerPlan {
  /** This is the stage's description, which changes whenever the plan does. */
  readonly description: string;
  readonly secondsBetweenRuns: number;
  /** Each function's largest answer limits the bytes that its calls are charged for. */
  readonly largestAnswers: Readonly<Record<string, number>>;
  /** Behind a sign-in, calls with no token have a second allowance, the reserve, so that they cannot slow the others. */
  readonly allowances: readonly Allowance[];
}

export interface Reading {
  readonly name: keyof Spend;
  readonly pace: 'open' | 'slow' | 'closed';
  readonly spend: number;
  readonly line: number;
  /** The routes close when these dollars are spent. */
  readonly left: number;
}

export interface BreakerPorts {
  now(): number;
  readUsage(from: number, to: number): Promise<readonly Usage[]>;
  readStage(): Promise<{ readonly description?: string; readonly throttles: Throttles }>;
  setThrottles(throttles: Throttles): Promise<void>;
  deleteThrottle(routeKey: string): Promise<void>;
  log(reading: Reading): void;
  alert(reading: Reading): Promise<void>;
}

/** The breaker keeps no memory, so each run puts right whatever came before. A drill says how many dollars are left. */
export async function runBreaker(ports: BreakerPorts, plan: BreakerPlan, drill?: number): Promise<void> {
  const { allowances } = plan;
  const stage = await ports.readStage();
  // Another description means that a deploy is changing or removing this breaker.
  if (stage.description !== plan.description) return;

  // A deploy never removes the throttle of a route that is gone, and every later update fails on it.
  for (const key of Object.keys(stage.throttles)) {
    if (!allowances.some(({ routes }) => key in routes)) await ports.deleteThrottle(key);
  }

  // AWS bills by the calendar month, in UTC.
  const now = new Date(ports.now());
  const [monthStart, monthEnd] = [0, 1].map((later) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + later));

  async function enforce(allowance: Allowance, spend: number): Promise<void> {
    const line = allowance.headStart + (allowance.rise * (now.getTime() - monthStart)) / (monthEnd - monthStart);
    const left = Math.max(0, Math.min(drill ?? Infinity, line + allowance.margin - spend));
    const pace = left >= allowance.margin ? 'open' : left > 0 ? 'slow' : 'closed';
    const reading = { name: allowance.name, pace, spend, line, left } as const;
    ports.log(reading);

    const wanted = throttlesOf(allowance, left);
    if (holds(stage.throttles, wanted)) return;
    await ports.setThrottles(wanted);
    const open = throttlesOf(allowance, Infinity);
    // A deploy that came in between may be removing the breaker, and then nothing else would reopen the API.
    if ((await ports.readStage()).description !== plan.description) await ports.setThrottles(open);
    else if (pace === 'open' || holds(stage.throttles, open)) await ports.alert(reading);
  }

  const hours = await ports.readUsage(monthStart, now.getTime()).catch(async (error) => {
    // With the spend unknown, no rate is safe. Lambda retries the run in a minute.
    for (const allowance of allowances) await enforce(allowance, Infinity);
    throw error;
  });
  const [, reserve] = allowances;
  const spend = spendOf(hours, plan.largestAnswers, reserve ? reserve.headStart + reserve.rise + reserve.margin : 0);
  for (const allowance of allowances) await enforce(allowance, spend[allowance.name]);
}

function throttlesOf({ routes, margin }: Allowance, left: number): Throttles {
  const speed = left >= margin ? 1 : FIRST_SLOW_SPEED * (left / margin);
  return Object.fromEntries(
    Object.entries(routes).map(([key, [rate, closesAt]]) => [key, throttleAt(left > closesAt ? rate * speed : 0)]),
  );
}

/** Only bursts are compared. They follow the rates in whole steps, so a tiny change of rate causes no update. */
function holds(held: Throttles, wanted: Throttles): boolean {
  return Object.keys(wanted).every((key) => held[key]?.ThrottlingBurstLimit === wanted[key].ThrottlingBurstLimit);
}
