export interface Throttle {
  readonly ThrottlingRateLimit: number;
  readonly ThrottlingBurstLimit: number;
}

export interface Throttles {
  readonly DefaultRouteSettings: Throttle;
  readonly RouteSettings: Readonly<Record<string, Throttle>>;
}

export interface BreakerPlan {
  /** The stage's description, which changes with the budget. */
  readonly description: string;
  readonly throttles: Throttles;
}

export interface Switchboard {
  isOverBudget(): Promise<boolean>;
  readStage(): Promise<{ readonly description?: string; readonly isClosed: boolean }>;
  setThrottles(throttles: Throttles): Promise<void>;
}

const CLOSED: Throttle = { ThrottlingRateLimit: 0, ThrottlingBurstLimit: 0 };

/**
 * Makes the API agree with the alarm. It trusts no event and keeps no memory, so a lost
 * event, or a redeploy that reopens the API, is put right by the next run.
 */
export async function reconcile(
  switchboard: Switchboard,
  { description, throttles }: BreakerPlan,
): Promise<'closed' | 'reopened' | 'unchanged'> {
  const [isOverBudget, stage] = await Promise.all([switchboard.isOverBudget(), switchboard.readStage()]);
  // Another description means that a deploy is changing or removing this breaker.
  if (stage.description !== description || stage.isClosed === isOverBudget) return 'unchanged';
  const RouteSettings = Object.fromEntries(Object.keys(throttles.RouteSettings).map((key) => [key, CLOSED]));
  await switchboard.setThrottles(isOverBudget ? { DefaultRouteSettings: CLOSED, RouteSettings } : throttles);
  return isOverBudget ? 'closed' : 'reopened';
}
