const DAY_MS = 86_400_000;
const DAYS_REMEMBERED = 31;
/** A whole class opens the teacher's link at once. */
const SPARE_BURST = 50;
/** Each change of throttles may refill the bursts, so a slow route's burst is small too. */
const LONGEST_BURST_SECONDS = 600;

/** `slow` spends the allowance if calls are usual ones, and `crawl` if each is its route's worst case. */
export type Pace = 'open' | 'slow' | 'crawl' | 'stopped';

export interface Throttle {
  readonly ThrottlingRateLimit: number;
  readonly ThrottlingBurstLimit: number;
}

export interface Throttles {
  readonly DefaultRouteSettings: Throttle;
  readonly RouteSettings: Readonly<Record<string, Throttle>>;
}

/** Per cent of the API's rate, by route key. What they leave is for the default route. */
export type Shares = Readonly<Record<string, number>>;

export interface BreakerPlan {
  /** The stage's description, which changes whenever the plan does. */
  readonly description: string;
  readonly shares: Shares;
  readonly callsPerSecond: Readonly<Record<Pace, number>>;
  /** The dollars that a day may cost. */
  readonly allowance: number;
  /** The debts, in dollars, past which the API crawls and stops. Working throttles never reach the second. */
  readonly debtLimits: Readonly<Record<'crawl' | 'stopped', number>>;
}

export interface SpendingAlarm {
  readonly isRinging: boolean;
  /** When its allowance was set. */
  readonly setAt: number;
  /** What the alarm adds up, for each 24 hours from one time up to another, the latest first. */
  spendByDay(from: number, to: number): Promise<{ readonly from: number; readonly dollars: number }[]>;
}

export interface BreakerPorts {
  now(): number;
  readAlarm(): Promise<SpendingAlarm>;
  readStage(): Promise<Throttles & { readonly Description?: string }>;
  setThrottles(throttles: Throttles): Promise<void>;
  deleteThrottle(routeKey: string): Promise<void>;
}

/**
 * Sets the API to the pace that its spending calls for. It keeps no memory and looks at the alarm itself,
 * so a lost event, or a redeploy that reopens the API, is put right by the next run.
 */
export async function runBreaker(
  ports: BreakerPorts,
  plan: BreakerPlan,
  isByClock: boolean,
): Promise<Pace | 'unchanged'> {
  const throttlesOf = (pace: Pace): Throttles => throttlesAt(plan.callsPerSecond[pace], plan.shares);
  const stage = await ports.readStage();
  // Another description means that a deploy is changing or removing this breaker.
  if (stage.Description !== plan.description) return 'unchanged';

  // A deploy never removes the throttle of a route that is gone, and every later update fails on it.
  for (const key of Object.keys(stage.RouteSettings)) if (!(key in plan.shares)) await ports.deleteThrottle(key);

  async function moveTo(pace: Pace): Promise<Pace> {
    if (holds(stage, throttlesOf(pace))) return pace;
    await ports.setThrottles(throttlesOf(pace));
    // A deploy that came in between may be removing the breaker, and then nothing else would reopen the API.
    if ((await ports.readStage()).Description !== plan.description) await ports.setThrottles(throttlesOf('open'));
    return pace;
  }

  // Reading the spend is billed, and a flood decides how often the alarm rings. So only the clock's runs read it.
  if (!isByClock) {
    const isFast = rateOf(stage) > rateOf(throttlesOf('slow'));
    return isFast && (await ports.readAlarm()).isRinging ? moveTo('slow') : 'unchanged';
  }
  const alarm = await ports.readAlarm();
  if (!alarm.isRinging && holds(stage, throttlesOf('open'))) return 'open';

  const debt = await debtOf(alarm, plan.allowance, ports.now()).catch(async (error) => {
    if (rateOf(stage) > 0) await moveTo('crawl');
    throw error;
  });
  if (debt > plan.debtLimits.stopped) return moveTo('stopped');
  if (debt > plan.debtLimits.crawl) return moveTo('crawl');
  return moveTo(debt > 0 || alarm.isRinging ? 'slow' : 'open');
}

/** The most by which the spend since the start of any day runs ahead of the allowances since then. */
async function debtOf(alarm: SpendingAlarm, allowance: number, now: number): Promise<number> {
  // Days are counted from when the allowance was set, so what an earlier budget allowed is not held against it.
  const daysForgotten = Math.max(0, Math.floor((now - alarm.setAt) / DAY_MS) - DAYS_REMEMBERED);
  let [spent, debt] = [0, 0];
  for (const { from, dollars } of await alarm.spendByDay(alarm.setAt + daysForgotten * DAY_MS, now)) {
    spent += dollars;
    debt = Math.max(debt, spent - allowance * Math.max(1, (now - from) / DAY_MS));
  }
  return debt;
}

/** API Gateway throttles each route by itself, so each gets its share of the whole rate. */
export function throttlesAt(callsPerSecond: number, shares: Shares): Throttles {
  const rest = Object.values(shares).reduce((left, share) => left - share, 100);
  return {
    DefaultRouteSettings: throttleAt(callsPerSecond, rest),
    RouteSettings: Object.fromEntries(
      Object.entries(shares).map(([key, share]) => [key, throttleAt(callsPerSecond, share)]),
    ),
  };
}

export function throttleAt(callsPerSecond: number, share: number): Throttle {
  const rate = (callsPerSecond * share) / 100;
  const burst = Math.ceil(Math.min(rate + SPARE_BURST, rate * LONGEST_BURST_SECONDS));
  return { ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst };
}

function rateOf({ DefaultRouteSettings }: Throttles): number {
  return DefaultRouteSettings.ThrottlingRateLimit;
}

function holds(stage: Throttles, wanted: Throttles): boolean {
  const isSame = (held: Throttle | undefined, throttle: Throttle): boolean =>
    held?.ThrottlingRateLimit === throttle.ThrottlingRateLimit &&
    held.ThrottlingBurstLimit === throttle.ThrottlingBurstLimit;
  return (
    isSame(stage.DefaultRouteSettings, wanted.DefaultRouteSettings) &&
    Object.entries(wanted.RouteSettings).every(([key, throttle]) => isSame(stage.RouteSettings[key], throttle))
  );
}
