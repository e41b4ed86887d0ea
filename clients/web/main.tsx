// Connects the store and the views to the browser. The store itself runs without one.
import { render } from 'preact';
import { type Client, createClient, randomUuid } from '../http';
import { readSite } from './site';
import { isGamePlace } from './store/address';
import { listFor } from './store/choice';
import type { Failure } from './store/failure';
import { DOUBLE_PRESS_MS } from './store/game';
import { onBoard, questionOf, type State } from './store/state';
import { createPageStore } from './store/store';
import { LOCALE } from './text';
import { App } from './views/app';

const TICK_MS = 3000;
const FINGER_PX = 20;
const root = new URL('.', location.href).href;
let device: Promise<Client> | undefined;
let isWorkerRegistered = false;
let lastTap: MouseEvent | undefined;

const { events } = createPageStore(
  {
    // A few quick attempts hide a brief failure. After them, the player is told.
    backend: createClient(root, { attempts: 3, timeoutMs: 6000 }),
    device: loadDevice,
    storage: allowedStorage(),
    address: {
      read: () => location.hash,
      push: (address) => history.pushState(null, '', address),
      replace: (address) => history.replaceState(null, '', address),
    },
    firstList: listFor(navigator.languages, readSite().firstLists),
    // Only a secure page has locks. Without them, tabs still keep each move under a key of its own.
    exclusively: async (name, work) => (navigator.locks ? navigator.locks.request(name, work) : work()),
    isHidden: () => document.hidden,
    now: Date.now,
    // Every browser has secure randomness, so there is always a UUID.
    uuid: randomUuid as () => string,
  },
  show,
);

addEventListener('hashchange', events.addressChanged);
addEventListener('storage', events.storageChanged);
// A page that comes back from the back/forward cache has missed the storage events meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && events.shownAgain());
document.addEventListener('visibilitychange', () => document.hidden || events.shownAgain());
// A window that stays in view on a desk is never hidden, while its player moves on another device.
addEventListener('focus', events.shownAgain);
addEventListener('online', events.cameOnline);
addEventListener('click', ignoreSecondTap, { capture: true });
setInterval(() => document.hidden || events.tick(), TICK_MS);
events.addressChanged();
events.pageOpened();

function show(state: State): void {
  render(<App state={state} events={events} />, document.body);
  // The service worker downloads the files for offline play, which must not slow the first game on its way.
  if (isWorkerRegistered || waitsForGame(state)) return;
  isWorkerRegistered = true;
  navigator.serviceWorker?.register(`service-worker.js?lang=${LOCALE}`).catch(console.warn);
}

function waitsForGame(state: State): boolean {
  const { place, failure } = state.visit;
  return isGamePlace(place) && !questionOf(state) && !failure && !onBoard(state)?.game;
}

/** When a tap takes its own button away, the second half of a double tap must not press what came in its place. */
function ignoreSecondTap(tap: MouseEvent): void {
  const first = lastTap;
  // A click that comes from the keyboard has a `detail` of 0, and is never a double tap.
  if (tap.detail === 0) return;
  lastTap = tap;
  if (!first || (first.target as Node).isConnected || tap.timeStamp - first.timeStamp > DOUBLE_PRESS_MS) return;
  if (Math.hypot(tap.x - first.x, tap.y - first.y) > FINGER_PX) return;
  tap.preventDefault();
  tap.stopPropagation();
}

function loadDevice(): Promise<Client> {
  device ??= import(`${root}device.js`)
    .then((bundle: typeof import('./device')) => bundle.createDeviceClient(allowedStorage()))
    .catch(() => {
      device = undefined;
      throw { code: 'no_device', message: '' } satisfies Failure;
    });
  return device;
}

function allowedStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
