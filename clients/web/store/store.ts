// Holds the page's state, and runs the handlers and their effects. Nothing else assigns to the state.
import { localDateAt, MINUTE_MS } from './daily';
import { type Events, eventsFor } from './events';
import { loadMissing, staleIf } from './loader';
import { neededQueries } from './needs';
import { openSavedData, type Snapshot } from './saved';
import type { State } from './state';
import type { Dispatch, Environment, Services, Transition } from './transition';

export interface PageStore {
  readonly state: State;
  readonly events: Events;
}

export function createPageStore(environment: Environment, render: (state: State) => void): PageStore {
  const { storage, firstList, now, isHidden } = environment;
  const saved = openSavedData(storage, now(), (snapshot) => dispatch(savedChanged, snapshot));
  let state: State = {
    now: now(),
    today: localDateAt(now()),
    firstList,
    saved: saved.snapshot(),
    visit: { id: 0, place: { kind: 'home' }, activeAt: now() },
    queries: {},
    sending: [],
  };
  let isDispatching = false;

  function apply(transition: Transition): void {
    state = transition.state ?? state;
    void transition.effect?.(services);
  }

  /** An effect may dispatch at once. Only the outermost event renders, so the view never sees half of a change. */
  const dispatch: Dispatch = (handler, ...args) => {
    if (isDispatching) return apply(handler(state, ...args));

    const time = now();
    const today = localDateAt(time);
    // Today counts down the minutes, so a new minute is rendered even if nothing else has changed.
    const isNewMinute = Math.floor(time / MINUTE_MS) !== Math.floor(state.now / MINUTE_MS);
    if (today !== state.today) state = staleIf(state, () => true);
    state = { ...state, now: time, today, isHidden: isHidden() };
    const before = state;
    isDispatching = true;
    try {
      apply(handler(state, ...args));
      if (!state.isHidden) for (const query of neededQueries(state)) apply(loadMissing(state, query));
    } finally {
      isDispatching = false;
    }
    if (isNewMinute || state !== before) render(state);
  };
  const services: Services = { ...environment, saved, dispatch };

  return {
    get state() {
      return state;
    },
    events: eventsFor(dispatch),
  };
}

function savedChanged(state: State, saved: Snapshot): Transition {
  return { state: { ...state, saved } };
}
