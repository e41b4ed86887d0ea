import type { Events } from '../store/events';
import type { State } from '../store/state';

/** A screen is a function of the state, and changes it only by sending events. */
export interface Props {
  readonly state: State;
  readonly events: Events;
}
