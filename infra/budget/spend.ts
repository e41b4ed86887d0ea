import { LARGEST_REQUEST, PRICES, priceOf, UPLOADED_BYTE_PRICE } from './prices';

/** Behind a sign-in, this function takes the calls that need no token, so that they can be counted apart. */
export const NO_TOKEN_FUNCTION = 'preflights';

/** These are CloudWatch's figures for one hour, under the IDs in `metrics.ts`. A metric with no data is left out. */
export type Usage = Readonly<Record<string, number | undefined>>;

export type Spend = Record<'API' | 'preflights', number>;

/** Adds up the dollars that these hours cost. What callers with no token could have caused goes to the reserve first. */
export function spendOf(hours: readonly Usage[], largestAnswers: Record<string, number>, reserve: number): Spend {
  const functions = Object.keys(largestAnswers).map((name) => [name, `${name}Calls`, `${name}Ms`]);
  let [total, noToken] = [0, 0];
  for (const hour of hours) {
    const { relayed = 0, bytes = 0, writes = 0, reads = 0, preflightsCalls = 0, preflightsMs = 0 } = hour;
    let [calls, ms, mostAnswered] = [0, 0, 0];
    for (const [name, callsId, msId] of functions) {
      calls += hour[callsId] ?? 0;
      ms += hour[msId] ?? 0;
      mostAnswered += (hour[callsId] ?? 0) * largestAnswers[name];
    }
    // The gateway also bills a call that never runs, because it is too large for Lambda or Lambda throttles it.
    const neverRun = Math.max(0, relayed - calls);
    // The gateway's bytes may include calls that it refused, so they count only up to what the others could carry.
    const uploaded = Math.min(bytes, calls * LARGEST_REQUEST.run + neverRun * LARGEST_REQUEST.relayed);
    const gatewayOnly = neverRun * PRICES.apiCall + uploaded * UPLOADED_BYTE_PRICE;
    total += gatewayOnly + priceOf({ calls, ms, writes, reads, answerBytes: Math.min(bytes, mostAnswered) });
    noToken += gatewayOnly + priceOf({ calls: preflightsCalls, ms: preflightsMs, writes: 0, reads: 0, answerBytes: 0 });
  }
  return { API: total - Math.min(noToken, reserve), preflights: noToken };
}
