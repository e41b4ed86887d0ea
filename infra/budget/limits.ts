// The breaker's arithmetic, which docs/costs.md works through for the default budget.
import { UserError } from '../../files/user-error';
import type { LambdaName } from '../../shared/api/routes';
import { type BreakerPlan, throttleAt } from './breaker';
import { LOGGED_BYTES_PER_CALL, PRICES } from './prices';

export const MINUTES_BETWEEN_RUNS = 15;

const DAYS_IN_MONTH = 31;
const SECONDS_IN_DAY = 86_400;
/** The debt that working throttles cannot reach, in allowances, on top of one overshoot. */
const DAYS_OF_DEBT = 3;
/** From a call to its metric, to the alarm, to the slowed stage. */
const SECONDS_TO_SLOW = 300;
const USUAL_MS = 15;
const WORST_CASE_MS = 100;
/** The breaker's own runs and the stored word lists, in dollars a month. */
const UPKEEP = 0.1;
/** Under this budget, a metric for each Lambda with large answers would cost more than it saves. */
const LEAST_BUDGET_FOR_OWN_METERS = 2;

/** A route's share of the rate, and the most that one call to it can use. */
export interface Load {
  readonly lambda: LambdaName;
  readonly share: number;
  readonly writes: number;
  readonly reads: number;
  readonly bytes: number;
}

/** The price of one unit of each metric that the alarm adds up. A Lambda's name stands for its invocations. */
export type Meters = Record<'calls' | 'millis' | 'writes' | 'reads', number> & Partial<Record<LambdaName, number>>;

export interface Budget {
  readonly monthlyBudget: number;
  readonly callsPerSecond: number;
  readonly loads: readonly Load[];
  readonly meters: Meters;
  readonly otherAlarms: number;
}

/**
 * The gateway's count of bytes may include calls that it turned away. So every call is priced as if it sent
 * a move's largest answer, and a Lambda with larger ones pays the difference on a meter of its own.
 */
export function metersFor(loads: readonly Load[], memoryMb: number, monthlyBudget: number): Meters {
  const largest = (name?: LambdaName): number =>
    Math.max(...loads.filter(({ lambda }) => !name || lambda === name).map(({ bytes }) => bytes));
  const bytes = monthlyBudget < LEAST_BUDGET_FOR_OWN_METERS ? largest() : largest('guess');
  const larger = loads.filter((load) => load.bytes > bytes).map(({ lambda }) => lambda);
  return {
    calls:
      PRICES.apiCall + PRICES.lambdaCall + LOGGED_BYTES_PER_CALL * PRICES.loggedByte + bytes * PRICES.transferredByte,
    millis: ((memoryMb / 1024) * PRICES.lambdaGbSecond) / 1000,
    writes: PRICES.writeUnit + PRICES.storedKilobyteMonth + PRICES.backedUpKilobyteMonth,
    reads: PRICES.readUnit,
    ...Object.fromEntries(larger.map((name) => [name, (largest(name) - bytes) * PRICES.transferredByte])),
  };
}

export function limitsFor(budget: Budget): Omit<BreakerPlan, 'description' | 'shares'> {
  const { monthlyBudget, callsPerSecond: open, loads, meters } = budget;
  const priceOf = ({ lambda, writes, reads }: Load, ms: number): number =>
    meters.calls + (meters[lambda] ?? 0) + ms * meters.millis + writes * meters.writes + reads * meters.reads;
  const worstCase = (load: Load): number => priceOf(load, WORST_CASE_MS);
  const usual = (load: Load): number =>
    priceOf({ ...load, writes: Math.min(1, load.writes), reads: Math.min(1, load.reads) }, USUAL_MS);
  const sumOf = (term: (load: Load) => number): number => loads.reduce((sum, load) => sum + term(load), 0);

  // What a flood on every route spends before the breaker acts. It is a debt, so a month holds it only once.
  const overshoot = sumOf((load) => {
    const { ThrottlingRateLimit, ThrottlingBurstLimit } = throttleAt(open, load.share);
    return (ThrottlingRateLimit * SECONDS_TO_SLOW + ThrottlingBurstLimit) * worstCase(load);
  });
  const heldBack = fixedCost(budget) + overshoot;
  const allowance = (monthlyBudget - heldBack) / (DAYS_IN_MONTH + DAYS_OF_DEBT);
  if (allowance <= 0) {
    throw new UserError(`At ${open} calls a second, monthlyBudget must be at least ${Math.floor(heldBack) + 1}.`);
  }

  const bearableRate = (price: (load: Load) => number): number =>
    Math.min(open, allowance / SECONDS_IN_DAY / sumOf((load) => (load.share / 100) * price(load)));
  return {
    allowance,
    debtLimits: { crawl: overshoot + allowance, stopped: overshoot + DAYS_OF_DEBT * allowance },
    callsPerSecond: { open, slow: bearableRate(usual), crawl: bearableRate(worstCase), stopped: 0 },
  };
}

function fixedCost({ meters, otherAlarms }: Budget): number {
  const metrics = Object.keys(meters).length;
  const runs = (DAYS_IN_MONTH * 24 * 60) / MINUTES_BETWEEN_RUNS;
  return (metrics + otherAlarms) * PRICES.alarmMetricMonth + runs * metrics * PRICES.metricRead + UPKEEP;
}
