// The page's state changes in one way. An event's handler is a pure function of the state, which returns the next
// state and an effect. Only effects touch the outside world, and they report back by dispatching further events.
import type { Client } from '../../http';
import type { SavedData } from './saved';
import type { State } from './state';
import type { BrowserStorage } from './storage';

/** All that the store knows of a browser. Tests pass their own. */
export interface Environment {
  readonly backend: Client;
  /** Gives the client that plays on the device, which is fetched when it is first needed. */
  device(): Promise<Client>;
  readonly storage?: BrowserStorage;
  readonly address: { read(): string; push(address: string): void; replace(address: string): void };
  readonly firstList: string;
  /** Runs work while no other tab runs work of that name. */
  exclusively(name: string, work: () => void): Promise<void>;
  isHidden(): boolean;
  now(): number;
  uuid(): string;
}

/** What an event leads to. With neither field, the event changes nothing. */
export interface Transition {
  readonly state?: State;
  readonly effect?: Effect;
}

export type Handler<Args extends unknown[]> = (state: State, ...args: Args) => Transition;

/** Runs a handler on the current state, and starts its effect, before it returns. */
export type Dispatch = <Args extends unknown[]>(handler: Handler<Args>, ...args: NoInfer<Args>) => void;

/** An effect is not given the state, which may change while it waits. To decide by the state, it dispatches. */
export interface Services extends Omit<Environment, 'storage' | 'firstList'> {
  readonly saved: SavedData;
  readonly dispatch: Dispatch;
}

export type Effect = (services: Services) => void | Promise<void>;

/** Extends a transition with an event that is dispatched once its effect has finished. */
export function followedBy({ state, effect }: Transition, handler: Handler<[]>): Transition {
  return {
    state,
    async effect(services) {
      await effect?.(services);
      services.dispatch(handler);
    },
  };
}
