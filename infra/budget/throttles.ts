/** The route that takes CORS preflights. Its throttle is the stage's default, so it also covers an owner's own routes. */
export const DEFAULT_ROUTE = '$default';

/** A whole class opens the teacher's link at once, and a busy route also gets some seconds' worth of its rate. */
const BURST = { calls: 50, seconds: 20 };
/** Each change of throttles may refill the buckets, so a slow route's burst is small too. */
const LONGEST_BURST_SECONDS = 900;
/** Some regions allow an account no larger burst. */
const LARGEST_BURST = 1250;

/** API Gateway throttles each route with a token bucket, which holds a burst of calls and refills at a rate. */
export interface Throttle {
  readonly ThrottlingRateLimit: number;
  readonly ThrottlingBurstLimit: number;
}

/** Throttles are keyed by route. */
export type Throttles = Readonly<Record<string, Throttle>>;

/** A route that is too slow to save up one call is closed. */
export function throttleAt(rate: number): Throttle {
  const burst = Math.floor(Math.min(BURST.calls + rate * BURST.seconds, rate * LONGEST_BURST_SECONDS, LARGEST_BURST));
  return { ThrottlingRateLimit: burst > 0 ? rate : 0, ThrottlingBurstLimit: burst };
}
