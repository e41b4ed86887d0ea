// This file divides the budget at synthesis. docs/costs.md works the arithmetic through for the default budget.
import { UserError } from '../../files/user-error';
import type { Allowance, BreakerPlan } from './breaker';
import type { Load } from './loads';
import { PRICES } from './prices';
import { NO_TOKEN_FUNCTION } from './spend';
import { throttleAt } from './throttles';

/** Under this budget the breaker runs less often, because reading the metrics would take too much of it. */
export const SMALL_BUDGET = 5;
const SECONDS_BETWEEN_RUNS = { usual: 300, small: 900 };
const SECONDS_IN_MONTH = 31 * 86_400;
/** A call takes three minutes to show in the metrics, and a new throttle takes one to apply. */
const LAG_SECONDS = 240;
/** The margin holds one unseen flood through each of three gateway hosts, and what they let through while slowing. */
const FLOODS_IN_MARGIN = 3.3;
/** A route that AWS will not slow goes on spending while the other routes close, so it is allowed more than one flood. */
const FLOODS_WHILE_CLOSING = 1.5;
/** The gateway and the table have two metrics each. Each function adds one. */
const SHARED_METRICS = 4;
/** The breaker's own runs and the stored word lists cost this many dollars a month. */
const UPKEEP = 0.05;
/**
 * These are parts of a whole. Some of the budget is held back for what no metric shows, such as cold starts. The leeway
 * comes out of that, and keeps the busiest routes open to the last.
 */
const PARTS = { heldBack: 0.03, leeway: 0.0225, reserve: 0.1, headStart: 0.6 };

export function planFor(budget: number, loads: readonly Load[], alarms: number): Omit<BreakerPlan, 'description'> {
  const seconds = SECONDS_BETWEEN_RUNS[budget < SMALL_BUDGET ? 'small' : 'usual'];
  const unseenSeconds = seconds + LAG_SECONDS;
  const largestAnswers: Record<string, number> = {};
  for (const { lambda, bytes } of loads) largestAnswers[lambda] = Math.max(bytes, largestAnswers[lambda] ?? 0);
  const metricReads = (SECONDS_IN_MONTH / seconds) * (SHARED_METRICS + Object.keys(largestAnswers).length);
  const fixedCost = metricReads * PRICES.metricRead + alarms * PRICES.alarmMonth + UPKEEP;

  function allowanceOf(name: Allowance['name'], own: readonly Load[], part: number): Allowance {
    const routes: Record<string, [number, number]> = {};
    let [flood, roundedUp] = [0, 0];
    // AWS may round a rate up to one call a second. So a route stays open only while what is left could pay for that,
    // on this route and on all that are cheaper or busier. A small budget could never pay, and so trusts the rates.
    for (const { key, rate, price } of [...own].sort((a, b) => a.price / a.rate - b.price / b.rate)) {
      flood += (rate * unseenSeconds + throttleAt(rate).ThrottlingBurstLimit) * price;
      if (budget >= SMALL_BUDGET) roundedUp += FLOODS_WHILE_CLOSING * unseenSeconds * price;
      // The figure is rounded because the plan must fit in Lambda's 4 KB of environment variables.
      routes[key] = [rate, Number(Math.max(0, roundedUp - budget * part * PARTS.leeway).toFixed(2))];
    }
    const margin = Math.max(FLOODS_IN_MARGIN * flood, flood + roundedUp);
    const lineEnd = (budget * (1 - PARTS.heldBack) - fixedCost) * part - margin;
    const enough = Math.floor((margin / part + fixedCost) / (1 - PARTS.heldBack)) + 1;
    if (lineEnd <= 0) throw new UserError(`Lower callsPerSecond, or raise monthlyBudget to ${enough} to bear it.`);
    return { name, headStart: lineEnd * PARTS.headStart, rise: lineEnd * (1 - PARTS.headStart), margin, routes };
  }

  const noToken = loads.filter(({ lambda }) => lambda === NO_TOKEN_FUNCTION);
  const others = loads.filter(({ lambda }) => lambda !== NO_TOKEN_FUNCTION);
  const reserve = noToken.length > 0 ? [allowanceOf('preflights', noToken, PARTS.reserve)] : [];
  const main = allowanceOf('API', others, 1 - reserve.length * PARTS.reserve);
  return { secondsBetweenRuns: seconds, largestAnswers, allowances: [main, ...reserve] };
}
