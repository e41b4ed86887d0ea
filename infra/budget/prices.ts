import { MEMORY_MB } from '../../lambdas/sizing';

/** Each price is in US dollars for one unit, in us-east-1, with no free tier. */
export const PRICES = {
  /** A call to the gateway, and each further 512 KB of its request. */
  apiCall: 1e-6,
  /** A call to Lambda, and the 150 bytes that it logs. */
  lambdaCall: 0.275e-6,
  lambdaMs: (0.0000133334 * MEMORY_MB) / 1024 / 1000,
  writeUnit: 0.625e-6,
  readUnit: 0.125e-6,
  /** A kilobyte that is stored and backed up for a month. */
  storedUnit: 0.45e-6,
  answerByte: 0.09e-9,
} as const;

/** The gateway takes a request of up to 10 MB, but no function runs for one that is over 6 MB. */
const LARGEST_REQUEST = { relayed: 10 * 2 ** 20, run: 6 * 2 ** 20 };
const BYTES_BILLED_AS_A_CALL = 512 * 1024;

/** The gateway `relayed` calls, and functions ran some of those `calls`, whose answers had at most `mostAnswered` bytes. */
export type Usage = Record<'relayed' | 'calls' | 'ms' | 'writes' | 'reads' | 'bytes' | 'mostAnswered', number>;

/** Gives the dollars that an hour's metrics stand for. */
export function costOf({ relayed, calls, ms, writes, reads, bytes, mostAnswered }: Usage): number {
  // The gateway also bills a call that never runs, because it is too large for Lambda or Lambda throttles it.
  const neverRun = Math.max(0, relayed - calls);
  // The gateway's bytes may include calls that it refused, so they count only up to what the others could carry.
  const uploaded = Math.min(bytes, calls * LARGEST_REQUEST.run + neverRun * LARGEST_REQUEST.relayed);
  const gateway = (calls + neverRun + uploaded / BYTES_BILLED_AS_A_CALL) * PRICES.apiCall;
  const functions = calls * PRICES.lambdaCall + ms * PRICES.lambdaMs;
  const table = writes * (PRICES.writeUnit + PRICES.storedUnit) + reads * PRICES.readUnit;
  return gateway + functions + table + Math.min(bytes, mostAnswered) * PRICES.answerByte;
}
