/** US dollars for one of each, in us-east-1, with no free tier. */
export const PRICES = {
  apiCall: 1e-6,
  lambdaCall: 0.2e-6,
  lambdaGbSecond: 0.0000133334,
  writeUnit: 0.625e-6,
  readUnit: 0.125e-6,
  storedKilobyteMonth: 0.25e-6,
  backedUpKilobyteMonth: 0.2e-6,
  s3Get: 0.4e-6,
  loggedByte: 0.5e-9,
  transferredByte: 0.09e-9,
  alarmMetricMonth: 0.1,
  metricRead: 1e-5,
} as const;

/** A request's log line, with the 26 bytes that CloudWatch adds to each. */
export const LOGGED_BYTES_PER_CALL = 150;
