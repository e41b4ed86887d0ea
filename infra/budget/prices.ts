import { MEMORY_MB } from '../../lambdas/sizing';

/** Each price is in US dollars for one unit, in us-east-1, with no free tier. */
export const PRICES = {
  apiCall: 1e-6,
  lambdaCall: 0.2e-6,
  lambdaGbSecond: 0.0000133334,
  writeUnit: 0.625e-6,
  readUnit: 0.125e-6,
  storedKilobyteMonth: 0.25e-6,
  backedUpKilobyteMonth: 0.2e-6,
  loggedByte: 0.5e-9,
  transferredByte: 0.09e-9,
  alarmMonth: 0.1,
  metricRead: 1e-5,
} as const;

/** Each call logs one line, and this size includes the 26 bytes that CloudWatch adds to it. */
export const LOGGED_BYTES_PER_CALL = 150;

/** The gateway takes a request of up to 10 MB, but no function runs for one that is over 6 MB. */
export const LARGEST_REQUEST = { relayed: 10 * 2 ** 20, run: 6 * 2 ** 20 };
/** The gateway bills one more call for each 512 KB of a request. */
export const UPLOADED_BYTE_PRICE = PRICES.apiCall / (512 * 1024);

export type Work = Readonly<Record<'calls' | 'ms' | 'writes' | 'reads' | 'answerBytes', number>>;

/** Prices calls that ran a function. A write pays for a month's storage too. */
export function priceOf({ calls, ms, writes, reads, answerBytes }: Work): number {
  return (
    calls * (PRICES.apiCall + PRICES.lambdaCall + LOGGED_BYTES_PER_CALL * PRICES.loggedByte) +
    (ms / 1000) * (MEMORY_MB / 1024) * PRICES.lambdaGbSecond +
    writes * (PRICES.writeUnit + PRICES.storedKilobyteMonth + PRICES.backedUpKilobyteMonth) +
    reads * PRICES.readUnit +
    answerBytes * PRICES.transferredByte
  );
}
