// This file says how fast each route may be called, and the most that one call to it can cost.
import { routeKey } from '../../shared/api/route';
import { ROUTES, type ServedRoute } from '../../shared/api/routes';
import { PRICES } from './prices';
import { DEFAULT_ROUTE } from './throttles';

type ByRoute = { readonly [Name in keyof typeof ROUTES]?: number };

/** The routes divide `callsPerSecond` in proportion to their shares, which add up to about 100. */
const SHARES: ByRoute = { guess: 57, startGame: 7.5, getRoom: 3.3, getPage: 3, getPlayer: 2, getGame: 2, hint: 2 };
/** Any other route has this share, or less in proportion as it is costlier than a usual one. */
const QUIET_SHARE = 0.9;
/** With no site, its routes need only this part of their shares. The rest goes to other pages' CORS preflights. */
const PART_WITH_NO_SITE = 0.1;
/** A slower route could not save up one call, and so would never answer. */
const LEAST_RATE = 0.002;

/** A route's class is the price of its costliest call, with the largest upload. `npm run test:months` makes that call. */
const CLASSES = { noTable: 21e-6, usual: 41e-6, large: 165e-6, largest: 550e-6 };
const COSTLY_ROUTES: ByRoute = {
  createRoom: CLASSES.large,
  getChallengeResults: CLASSES.large,
  getRoom: CLASSES.largest,
  getRoomCsv: CLASSES.largest,
  deleteRoom: CLASSES.largest,
  deletePlayer: CLASSES.largest,
  deleteChallenge: CLASSES.largest,
};

/** A load is a route's rate while the API is open, and the price of its costliest call. */
export type Load = { readonly key: string; readonly rate: number; readonly price: number };

/** `addedBytes` is what the owner's site and lists can add to a route's answer, which its class does not price. */
export function loadsOf(callsPerSecond: number, hasSite: boolean, addedBytes: (route: ServedRoute) => number): Load[] {
  const preflights = { key: DEFAULT_ROUTE, share: QUIET_SHARE, price: CLASSES.noTable };
  const loads = [preflights];
  for (const [name, route] of Object.entries(ROUTES) as [keyof ByRoute, ServedRoute][]) {
    const price = COSTLY_ROUTES[name] ?? (route.answers ? CLASSES.usual : CLASSES.noTable);
    const share = SHARES[name] ?? QUIET_SHARE * Math.min(1, CLASSES.usual / price);
    const kept = route.lambda === 'site' && !hasSite ? share * PART_WITH_NO_SITE : share;
    preflights.share += share - kept;
    loads.push({ key: routeKey(route), share: kept, price: price + addedBytes(route) * PRICES.answerByte });
  }
  const rateOfShare = callsPerSecond / loads.reduce((sum, { share }) => sum + share, 0);
  // Rounding keeps the plan short, as it must fit in Lambda's 4 KB of environment variables.
  const rateOf = (share: number): number => Math.max(LEAST_RATE, Number((share * rateOfShare).toPrecision(3)));
  return loads.map(({ key, share, price }) => ({ key, price, rate: rateOf(share) }));
}
