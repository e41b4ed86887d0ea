// Each entry of the browser's history is marked with its player, so that Back never opens another player's address.
import { effect } from '@preact/signals';
import { savedGameAt } from '../games/copies';
import { addressedRoute, type Route, redirect, replaceAddress, routeAt, shownRoute } from '../platform';
import { allProfiles } from '../saved/profiles';
import { currentProfile, isAskingWho, rememberHiding, restoreTab, setTab, tabProfile } from './tab';

export function watchAddress(): void {
  restoreTab();
  openAddress();
  // `hashchange` would miss a step between two addresses that also differ in their language.
  addEventListener('popstate', openAddress);
  document.addEventListener('visibilitychange', () => (document.hidden ? rememberHiding() : showAgain()));
  effect(() => {
    if (shownRoute.value && !isAskingWho.value && !history.state) history.replaceState(currentProfile().id, '');
  });
}

function showAgain(): void {
  const before = tabProfile.value;
  restoreTab();
  if (tabProfile.value !== before) openAddress();
}

function openAddress(): void {
  const route = routeAt(location.hash);
  if (route.kind === 'players') {
    // Whoever is picked goes on from the address at which the device was handed over.
    setTab({ profile: tabProfile.value?.id, isSwitching: true });
    history.replaceState(tabProfile.value?.id, '');
    redirect(addressedRoute.value);
  } else if (route.kind === 'player') {
    // A player's link is their key, so it must not stay in the history.
    replaceAddress({ kind: 'today' });
    shownRoute.value = route;
  } else if (!isAskingWho.value && isAnotherPlayers(route)) takeOver({ kind: 'today' });
  else shownRoute.value = addressedRoute.value = route;
}

/** Shows the address to the player who has just been picked. If it was another's, they get only what is for everyone. */
export function openForPickedPlayer(): void {
  const route = routeAt(location.hash);
  if (!isAnotherPlayers(route)) takeOver(route);
  else if (route.kind === 'round') takeOver({ kind: 'room', id: route.room });
  else takeOver(['daily', 'challenge', 'room'].includes(route.kind) ? route : { kind: 'home' });
}

function takeOver(route: Route): void {
  history.replaceState(currentProfile().id, '');
  redirect(route);
}

/** A game's own address is its player's even in a new tab, where the history has no mark. */
function isAnotherPlayers(route: Route): boolean {
  const players = route.kind === 'game' ? allProfiles().filter((profile) => savedGameAt(profile, route)) : [];
  const owners = history.state ? [history.state] : players.map(({ id }) => id);
  return owners.length > 0 && !owners.includes(currentProfile().id);
}
