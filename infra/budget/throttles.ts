/** The route that takes CORS preflights. Its throttle is the stage's default, so it also covers an owner's own routes. */
export const DEFAULT_ROUTE = '$default';

/** A room's hundred members may open its link at once, and a busy route also gets some seconds' worth of its rate. */
const BURST = { calls: 65, seconds: 45 };
/** Each change of throttles may refill the buckets, so a slow route's burst is small too. */
const LONGEST_BURST_SECONDS = 900;
/** Some regions allow an account no larger burst. */
const LARGEST_BURST = 1250;

/** API Gateway throttles each route with a token bucket, which holds a burst of calls and refills at a rate. */
export type Throttles = Record<string, { ThrottlingRateLimit: number; ThrottlingBurstLimit: number }>;

/** Gives each route this part of its rate. A route that is too slow to save up one call is closed. */
export function throttlesAt(rates: Readonly<Record<string, number>>, speed = 1): Throttles {
  const throttles: Throttles = {};
  for (const key in rates) {
    const rate = rates[key] * speed;
    const burst = Math.floor(Math.min(BURST.calls + rate * BURST.seconds, rate * LONGEST_BURST_SECONDS, LARGEST_BURST));
    throttles[key] = { ThrottlingRateLimit: burst > 0 ? rate : 0, ThrottlingBurstLimit: burst };
  }
  return throttles;
}
