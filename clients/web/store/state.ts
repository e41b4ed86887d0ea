import type { Mode, Move } from '../../http';
import { DEFAULT_MODE, MODES } from '../modes';
import { addressOf, type Place } from './address';
import { type Choice, FIRST_CHOICE } from './choice';
import type { Failure, Settled } from './failure';
import type { SavedGame } from './moves';
import type { Snapshot } from './saved';

/** What belongs to one stay at one address. */
export interface Visit {
  /** Each visit has a new number, so that an answer which comes after the player has left can be ignored. */
  readonly id: number;
  readonly place: Place;
  readonly failure?: Failure;
  /** True while a challenge waits to hear who is playing. */
  readonly isInvited?: boolean;
  /** The name under which a challenge is to be played. */
  readonly name?: string;
  readonly lastPress?: { readonly move: Move; readonly time: number };
  /** The ID of the challenge that the form has just made. With neither field, the request is on its way. */
  readonly madeChallenge?: Settled<string>;
}

/** What the loader knows of one query. The last value stays while it is fetched again, and if that fails. */
export interface QueryState<Value = unknown> extends Settled<Value> {
  /** A stale query is fetched again as soon as the screen needs it. */
  readonly status: 'loading' | 'settled' | 'stale';
  readonly outlivesVisit?: boolean;
}

export interface State {
  /** The time of the latest event. */
  readonly now: number;
  readonly today: string;
  /** Until the player chooses a list, they play this one, which is in the browser's language. */
  readonly firstList: string;
  /** A copy of what is in storage, which the store renews after each write. */
  readonly saved: Snapshot;
  readonly visit: Visit;
  readonly queries: Readonly<Record<string, QueryState>>;
  /** The IDs of the games whose waiting moves this tab is sending. */
  readonly sending: readonly string[];
  /** True while an automatic retry is on its way. */
  readonly isRetrying?: boolean;
  /** The time from which a daily's results are sure to include the game that has just ended. */
  readonly recountAt?: number;
}

export function withVisit(state: State, change: Partial<Visit>): State {
  return { ...state, visit: { ...state.visit, ...change } };
}

export function gameAt(place: Place, { games }: Snapshot): SavedGame | undefined {
  const address = addressOf(place);
  return games.find((game) => (place.kind === 'game' ? game.id === place.id : game.address === address));
}

export function onBoard({ visit, saved }: State): SavedGame | undefined {
  return visit.isInvited ? undefined : gameAt(visit.place, saved);
}

export function choiceOf({ saved, firstList }: State): Choice {
  return saved.choice ?? { ...FIRST_CHOICE, list: firstList };
}

/** The mode of the game that is on the board, or on its way there. */
export function shownMode(state: State): Mode {
  const { place } = state.visit;
  if (place.kind === 'daily') return place.mode;
  return place.kind === 'start' ? place.choice.mode : (onBoard(state)?.game?.mode ?? choiceOf(state).mode);
}

/** A mode that has no daily offers the default mode's. */
export function todaysDaily(state: State): Place & { kind: 'daily' } {
  const shown = shownMode(state);
  const mode = MODES[shown].isShareable ? shown : DEFAULT_MODE;
  return { kind: 'daily', date: state.today, mode, list: choiceOf(state).list };
}
