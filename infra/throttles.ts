import type { Throttle, Throttles } from '../lambdas/actions/breaker';
import { ALL_ROUTES, type Route, routeKey } from '../shared/api/routes';

/** A whole class opens the teacher's link at once. */
const LEAST_BURST = 50;

/** API Gateway throttles each route by itself, so the routes get shares that add up to the whole. */
export function throttlesFor(routes: readonly Route[], callsPerSecond: number): Throttles {
  function throttle(share: number): Throttle {
    const rate = (callsPerSecond * share) / 100;
    return { ThrottlingRateLimit: rate, ThrottlingBurstLimit: Math.max(LEAST_BURST, Math.ceil(rate)) };
  }

  return {
    DefaultRouteSettings: throttle(ALL_ROUTES.reduce((rest, route) => rest - route.share, 100)),
    RouteSettings: Object.fromEntries(routes.map((route) => [routeKey(route), throttle(route.share)])),
  };
}
