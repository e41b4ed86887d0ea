// A live game joins the client's session, which keeps and sends the moves, to a signal that the board draws.
// It outlives its screen, so its waiting moves are still sent after the player has gone elsewhere.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameAnswer, GameSession, Move, RefusedMove } from '../../http';
import { type Failure, failureOf, isRetryDue, onTrigger } from '../platform';
import type { Profile } from '../saved/profiles';
import type { GuessGroups, SavedGame } from '../saved/schema';
import { clientFor } from './clients';
import { isInProgress, savedGames, withState } from './copies';

export interface GameView {
  readonly game: GameAnswer;
  readonly waiting: readonly Move[];
  readonly refused: readonly RefusedMove[];
  readonly splits: readonly GuessGroups[];
}

export interface LiveGame {
  readonly session: GameSession;
  readonly onDevice: boolean;
  readonly view: ReadonlySignal<GameView>;
  /** Why the last call failed, if it did. A refused move is no failure, and is in the view. */
  readonly failure: ReadonlySignal<Failure | undefined>;
  play(move: Move): Promise<void>;
  refresh(): Promise<void>;
}

/** A screen that shows streaks or statistics fetches them again when this grows. */
export const gamesEnded = signal(0);

const liveGames = new Map<string, LiveGame>();

/** Gives the live game of a saved one. That takes no call if there is a copy, or a session for it is at hand. */
export async function liveGameOf(profile: Profile, saved: SavedGame, atHand?: GameSession): Promise<LiveGame> {
  const key = `${profile.id} ${saved.id}`;
  const client = await clientFor(profile, saved);
  const session =
    atHand ??
    liveGames.get(key)?.session ??
    (await (saved.game ? client.restore(saved.game) : client.resume(saved.id)));
  const live = liveGames.get(key) ?? createLiveGame(profile, saved, session);
  liveGames.set(key, live);
  return live;
}

/** Brings a profile's unfinished games to life, which sends the moves that an earlier page left waiting. */
export function unfinishedGames(profile: Profile): Promise<LiveGame[]> {
  const unfinished = savedGames(profile).filter((saved) => saved.game && isInProgress(saved) && !saved.onDevice);
  return Promise.all(unfinished.map((saved) => liveGameOf(profile, saved)));
}

function createLiveGame(profile: Profile, saved: SavedGame, session: GameSession): LiveGame {
  const storageKey = `game.${saved.id}` as const;
  const viewWith = ({ splits }: SavedGame): GameView => ({
    game: session.state,
    waiting: session.waiting,
    refused: session.refused,
    splits,
  });
  const view = signal(viewWith(saved.game === session.state ? saved : saveCopy()));
  const failure = signal<Failure | undefined>(undefined);
  let callsUnderWay = 0;

  function saveCopy(): SavedGame {
    const copy = withState({ ...(profile.get(storageKey) ?? saved), isMissing: undefined }, session.state);
    profile.set(storageKey, copy);
    return copy;
  }

  function showChange(): void {
    const before = view.value;
    if (before.game.status === 'playing' && session.state.status !== 'playing') gamesEnded.value++;
    view.value = viewWith(before.game === session.state ? { ...saved, splits: before.splits } : saveCopy());
    sendStrandedMoves();
  }

  /** The count rises first, because the session tells of a new move at once, and that move is not stranded. */
  async function track(send: () => Promise<unknown>): Promise<void> {
    callsUnderWay++;
    const error = await send().then(() => undefined, failureOf);
    callsUnderWay--;
    const isRefusal = session.refused.some((refusal) => refusal.error.code === error?.code);
    failure.value = error?.code === 'game_not_found' ? markMissing(error) : isRefusal ? undefined : error;
    sendStrandedMoves();
  }

  /** A game that the backend does not know before its time is up has not expired, but has been lost. */
  function markMissing(notFound: Failure): Failure {
    profile.set(storageKey, { ...saveCopy(), isMissing: true });
    return Date.parse(session.state.expiresAt) > Date.now() ? { code: 'game_lost' } : notFound;
  }

  /** A call that is under way will bring the latest state anyway. */
  function refresh(): Promise<void> {
    return callsUnderWay > 0 ? Promise.resolve() : track(session.refresh);
  }

  /** Moves that no call is carrying were made in another tab, or before a reload. */
  function sendStrandedMoves(): void {
    if (session.waiting.length > 0 && !failure.value && !document.hidden) void refresh();
  }

  session.subscribe(showChange);
  onTrigger((trigger) => {
    const last = failure.value;
    if (trigger === 'retry') failure.value = undefined;
    if (last && isRetryDue(last, trigger)) void refresh();
    else sendStrandedMoves();
  });
  sendStrandedMoves();

  return {
    session,
    onDevice: Boolean(saved.onDevice),
    view,
    failure,
    // The move, and then its answer, reach the board through `showChange`.
    play: (move) => track(() => (move.kind === 'guess' ? session.guess(move.guess) : session[move.kind]())),
    refresh,
  };
}
