import type { DailyMode, GameAnswer, Mode, Move } from '../../http';
import { addressOf, type Place } from './address';
import { type Choice, FIRST_CHOICE } from './choice';
import type { Failure, Settled } from './failure';
import { isOver, type SavedGame } from './moves';
import type { Seat, Snapshot } from './saved';

/** What belongs to one stay at one address. */
export interface Visit {
  /** Each visit has a new number, so that an answer which comes after the player has left can be ignored. */
  readonly id: number;
  readonly place: Place;
  readonly failure?: Failure;
  /** The time at which the player came here, or last moved. */
  readonly activeAt: number;
  /** True once the player has said who they are, or has moved. */
  readonly isSure?: boolean;
  /** True if a start that cannot reach the backend is to be played on the device. */
  readonly mayUseDevice?: boolean;
  readonly calendarMode?: DailyMode;
  /** The name under which a challenge is to be played. */
  readonly name?: string;
  readonly lastPress?: { readonly move: Move; readonly time: number };
  /** The ID of the challenge that the form has just made. With no value or failure, the request is on its way. */
  readonly madeChallenge?: Settled<string>;
  /** True while a request that makes, joins or changes a room is on its way. */
  readonly isBusy?: boolean;
  /** The host's table as it was last seen, by which a change is noticed. */
  readonly lastTable?: string;
  readonly failedDelete?: { readonly challenge: string; readonly failure?: Failure };
}

/** What the loader knows of one query. The last value stays while it is fetched again, and if that fails. */
export interface QueryState<Value = unknown> extends Settled<Value> {
  /** A stale query is fetched again as soon as the screen needs it. */
  readonly status: 'loading' | 'settled' | 'stale';
  readonly askedAt: number;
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
  /** True if the last call about a game that failed got no answer, so the moves that wait are sent again unasked. */
  readonly isCutOff?: boolean;
  /** True while the board is being fetched again without the player having asked. */
  readonly isRefreshing?: boolean;
  readonly isHidden?: boolean;
  /** The time from which a daily's results are sure to include the game that has just ended. */
  readonly recountAt?: number;
}

export function withVisit(state: State, change: Partial<Visit>): State {
  return { ...state, visit: { ...state.visit, ...change } };
}

export function gameAt(place: Place, { games }: Seat): SavedGame | undefined {
  const address = addressOf(place);
  return games.find(
    (game) => !game.isMissing && (place.kind === 'game' ? game.id === place.id : game.address === address),
  );
}

/** Gives the seat whose game the address names by its ID. */
export function ownerOf({ visit: { place }, saved }: State): Seat | undefined {
  return place.kind === 'game' ? [saved, ...saved.seats].find((seat) => gameAt(place, seat)) : undefined;
}

/** While this holds, no screen shows a host's answers, her results, or the link that opens them. */
export function isLocked({ isHost, hasLeft, player }: Seat): boolean {
  return Boolean(isHost && hasLeft && player);
}

/** What the page needs before it shows the game at this address: who is playing, a name, a host's link, or a tap. */
export function questionOf(state: State): 'who' | 'name' | 'link' | 'tap' | undefined {
  const { place, isSure, name } = state.visit;
  const { seat, isShared, challenges } = state.saved;
  const known = gameAt(place, state.saved);
  if ((ownerOf(state)?.seat ?? seat) !== seat) return 'who';
  // A host may have tried her own challenge, and that game shows its word.
  const isOwn = challenges.some(({ challenge }) => challenge === known?.game?.challenge);
  if (isOwn && isLocked(state.saved)) return isSure ? 'link' : 'who';
  if (place.kind === 'room') {
    return isShared && !isSure && state.saved.games.some(({ game }) => game?.room === place.id) ? 'who' : undefined;
  }
  if (place.kind === 'challenge') {
    const isUsed = known || challenges.some(({ challenge }) => challenge === place.id);
    if (isUsed && !isSure) return 'who';
    return known || name !== undefined ? undefined : 'name';
  }
  if (isSure || !known?.game || !isOver(known) || !isPuzzle(known.game)) return undefined;
  // Even where only one person has played so far, a second may be the one who has opened this.
  return isShared ? 'who' : 'tap';
}

/** A puzzle has the same word for everyone, so one player's result would spoil it for the next. */
export function isPuzzle({ daily, challenge, room }: Pick<GameAnswer, 'daily' | 'challenge' | 'room'>): boolean {
  return Boolean(daily || challenge || room);
}

export function onBoard(state: State): SavedGame | undefined {
  return questionOf(state) ? undefined : gameAt(state.visit.place, state.saved);
}

export function isNewcomer({ saved }: State): boolean {
  return !saved.player && saved.games.length === 0;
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
