import { UserError } from '../files/user-error';
import { LOGGED_BYTES_PER_CALL, PRICES } from './prices';

export const DEFAULT_MONTHLY_BUDGET = 10;

const MOST_CALLS_PER_SECOND_BY_DEFAULT = 100;
const CALLS_PER_SECOND_PER_DOLLAR = 10;
const DAYS_IN_MONTH = 31;
/** From a call to its metric, to the alarm, to the closed stage. */
const SECONDS_TO_CLOSE = 300;
/** What a call is taken to cost in those seconds: more than one and a half usual ones. */
const PRICE_OF_LATE_CALL = 4e-6;

export type Meter = 'calls' | 'writes' | 'reads' | 'bytes' | 'millis';

/** The price of one unit of each metric that the alarm adds up. A heavy call thus counts for what it costs. */
export function meterPrices(memoryMb: number): Record<Meter, number> {
  return {
    calls: PRICES.apiCall + PRICES.lambdaCall + LOGGED_BYTES_PER_CALL * PRICES.loggedByte,
    writes: PRICES.writeUnit + PRICES.storedKilobyteMonth,
    reads: PRICES.readUnit,
    bytes: PRICES.transferredByte,
    millis: ((memoryMb / 1024) * PRICES.lambdaGbSecond) / 1000,
  };
}

export function defaultCallsPerSecond(monthlyBudget: number | 'off'): number {
  const affordable = monthlyBudget === 'off' ? Infinity : monthlyBudget * CALLS_PER_SECOND_PER_DOLLAR;
  return Math.min(MOST_CALLS_PER_SECOND_BY_DEFAULT, affordable);
}

/** The dollars that 24 hours may cost before the API closes. */
export function dailyAllowance(monthlyBudget: number, callsPerSecond: number): number {
  const alarm = Object.keys(meterPrices(0)).length * PRICES.alarmMetricMonth;
  const overshoot = callsPerSecond * SECONDS_TO_CLOSE * PRICE_OF_LATE_CALL;
  const allowance = (monthlyBudget - alarm) / DAYS_IN_MONTH - overshoot;
  if (allowance > 0) return allowance;
  const needed = Math.floor(overshoot * DAYS_IN_MONTH + alarm) + 1;
  throw new UserError(`At ${callsPerSecond} calls a second, monthlyBudget must be at least ${needed}.`);
}
