// This file divides the budget at synthesis. docs/costs.md works the arithmetic through for the default budget.
import { UserError } from '../../files/user-error';
import type { Load } from './loads';
import { throttlesAt } from './throttles';

export const SECONDS_BETWEEN_RUNS = 300;
/** A flood can go unseen until the next run, for three minutes before it shows, and for one while new throttles apply. */
const UNSEEN_SECONDS = SECONDS_BETWEEN_RUNS + 180 + 60;
/** The margin holds one unseen flood through each of three gateway hosts, and what they let through while slowing. */
const FLOODS_IN_MARGIN = 3.2;
/** These dollars pay for a month of the breaker's runs, with their one billed metric, and for an alarm. */
const MONTHLY = { breaker: 0.14, alarm: 0.1 };
/** This part of the budget is held back for what no metric shows, such as cold starts. */
const HELD_BACK = 0.03;
/** The line starts each month at this part of its final height, so that a launch can come on the first day. */
const HEAD_START = 0.8;

export interface BreakerPlan {
  /** This is the stage's description, which changes whenever the plan does. */
  readonly description: string;
  /** The line starts each month at `headStart` dollars, and ends it higher by `rise`. */
  readonly headStart: number;
  readonly rise: number;
  /** The API closes this far over the line, which is more than a flood can spend before it is seen. */
  readonly margin: number;
  /** Each route takes this many calls a second while the API is open. */
  readonly rates: Readonly<Record<string, number>>;
}

export function planFor(budget: number, loads: readonly Load[], alarms: number): Omit<BreakerPlan, 'description'> {
  const rates = Object.fromEntries(loads.map(({ key, rate }) => [key, rate]));
  const open = throttlesAt(rates);
  let flood = 0;
  for (const { key, rate, price } of loads) flood += (open[key].ThrottlingBurstLimit + rate * UNSEEN_SECONDS) * price;
  const margin = FLOODS_IN_MARGIN * flood;
  const setAside = margin + MONTHLY.breaker + alarms * MONTHLY.alarm;
  const lineEnd = budget * (1 - HELD_BACK) - setAside;
  const enough = Math.floor(setAside / (1 - HELD_BACK)) + 1;
  if (lineEnd <= 0) throw new UserError(`Lower callsPerSecond, or raise monthlyBudget to ${enough} to bear it.`);
  return { headStart: lineEnd * HEAD_START, rise: lineEnd * (1 - HEAD_START), margin, rates };
}
