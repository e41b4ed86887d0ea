import { signal } from '@preact/signals';
import { addressOf, type Route, routeAt } from './address';

/** Setting this shows a new screen. `players/history.ts` sets it when the browser changes the address. */
export const shownRoute = signal<Route>({ kind: 'home' });

/** The route that the address held last. By the time that the browser tells of a change, it has forgotten that. */
export const addressedRoute = signal<Route>({ kind: 'home' });

export function go(route: Route): void {
  // Back should skip a start that never became a game, and an address that comes twice in a row.
  const isSkipped = routeAt(location.hash).kind === 'start' || location.hash === addressOf(route);
  if (!isSkipped) history.pushState(null, '', addressOf(route));
  redirect(route);
}

/** Goes to a route in place of the current one, so that Back skips the current one. */
export function redirect(route: Route): void {
  replaceAddress(route);
  shownRoute.value = { ...route };
}

/** Changes the address, and leaves the screen as it is. */
export function replaceAddress(route: Route): void {
  history.replaceState(history.state, '', addressOf(route));
  addressedRoute.value = route;
}
