import { LARGEST_REQUEST, PRICES, priceOf, UPLOADED_BYTE_PRICE } from './prices';

/** Behind a sign-in, this function takes the calls that need no token, so that they can be counted apart. */
export const NO_TOKEN_FUNCTION = 'preflights';

/** CloudWatch's figures for one hour. It leaves out a metric that has no data. */
export interface Usage {
  /** Lambda counts the calls that ran, and their milliseconds, for each function. No throttled call is among them. */
  readonly calls: Record<string, number>;
  readonly ms: Record<string, number>;
  readonly table: { writes?: number; reads?: number };
  /** `relayed` calls passed the throttle, and `bytes` holds requests as well as answers. */
  readonly gateway: { relayed?: number; bytes?: number };
}

/** Adds up the dollars that these hours cost, and the part of them that callers with no token could have caused. */
export function spendOf(
  hours: readonly Usage[],
  largestAnswers: Readonly<Record<string, number>>,
): { total: number; noToken: number } {
  const functions = Object.keys(largestAnswers);
  const spend = { total: 0, noToken: 0 };
  for (const hour of hours) {
    const { relayed = 0, bytes = 0 } = hour.gateway;
    const { writes = 0, reads = 0 } = hour.table;
    const work = { calls: 0, ms: 0, writes, reads, answerBytes: 0 };
    for (const name of functions) {
      work.calls += hour.calls[name] ?? 0;
      work.ms += hour.ms[name] ?? 0;
      work.answerBytes += (hour.calls[name] ?? 0) * largestAnswers[name];
    }
    // The gateway also bills a call that never runs, because it is too large for Lambda or Lambda throttles it.
    const neverRun = Math.max(0, relayed - work.calls);
    // The gateway's bytes may include calls that it refused, so they count only up to what the others could carry.
    work.answerBytes = Math.min(bytes, work.answerBytes);
    const uploaded = Math.min(bytes, work.calls * LARGEST_REQUEST.run + neverRun * LARGEST_REQUEST.relayed);
    const gatewayOnly = neverRun * PRICES.apiCall + uploaded * UPLOADED_BYTE_PRICE;
    const [calls = 0, ms = 0] = [hour.calls[NO_TOKEN_FUNCTION], hour.ms[NO_TOKEN_FUNCTION]];
    spend.total += gatewayOnly + priceOf(work);
    spend.noToken += gatewayOnly + priceOf({ calls, ms, writes: 0, reads: 0, answerBytes: 0 });
  }
  return spend;
}
