// Reads and writes what `schema.ts` describes, and gives the state a snapshot of it after each change.
import { type Choice, readChoice } from './choice';
import { DAY_MS, type OldStreak } from './daily';
import { migrate } from './migrations';
import { isInProgress, type SavedGame } from './moves';
import { FIRST_SEAT, type MadeChallenge, type Profile, type Schema, type StoredGame, type StoredMove } from './schema';
import { type BrowserStorage, cachedStorage } from './storage';

/** Finds a game in storage. An effect keeps the seat that it began with, even if another player takes over. */
export interface GameKey {
  readonly seat: string;
  readonly id: string;
}

/** One of the device's players. */
export interface Seat extends Profile {
  readonly seat: string;
  readonly player?: string;
  /** The newest game comes first. */
  readonly games: readonly SavedGame[];
}

/** What is saved at one moment: the current seat, and beside it what belongs to the device. */
export interface Snapshot extends Seat {
  readonly oldStreak?: OldStreak;
  /** The newest challenge comes first. */
  readonly challenges: readonly MadeChallenge[];
  readonly choice?: Choice;
  readonly isShared: boolean;
  /** Every seat, the current one included, in the order of their pictures. */
  readonly seats: readonly Seat[];
}

export interface SavedData {
  /** Reads one value from storage, so it has what another tab wrote a moment ago. */
  get<Key extends keyof Schema>(key: Key): Schema[Key] | undefined;
  /** Writes one value, or removes it if it is undefined. The state follows at once, as it does after each write. */
  set<Key extends keyof Schema>(key: Key, value: Schema[Key] | undefined): void;
  /** Reads a game and its moves from storage. */
  game(key: GameKey): SavedGame | undefined;
  /** Edits a game as it is in storage, and writes only the parts that the edit has changed. */
  editGame(key: GameKey, edit: (game: SavedGame) => SavedGame): void;
  editProfile(seat: string, change: Partial<Profile>): void;
  removeSeat(seat: string): void;
  /** Reads every value from storage again. */
  reload(): void;
  snapshot(): Snapshot;
}

const FINISHED_GAMES_KEPT = 40;
const GAME_LIFETIME_MS = 30 * DAY_MS;

export function openSavedData(
  storage: BrowserStorage | undefined,
  now: number,
  onChange: (snapshot: Snapshot) => void,
): SavedData {
  const cache = cachedStorage(storage);

  function withMoves(seat: string, game: StoredGame, stored = cache.matching<StoredMove>('\\.move\\.')): SavedGame {
    const moves = stored
      .filter(({ key }) => key.startsWith(movePrefix({ seat, id: game.id })))
      .map(({ value }) => value)
      .sort((one, other) => one.turn - other.turn || one.id.localeCompare(other.id));
    return {
      ...game,
      waiting: moves.filter(({ why }) => !why),
      unplayed: moves.flatMap(({ why, ...move }) => (why ? { move, why } : [])),
    };
  }

  function seatAt(seat: string): Seat {
    const moves = cache.matching<StoredMove>(`^${seat}\\.move\\.`);
    const games = cache
      .matching<StoredGame>(`^${seat}\\.game\\.`)
      .map(({ value }) => withMoves(seat, value, moves))
      .sort((one, other) => other.openedAt - one.openedAt);
    return { picture: 0, ...cache.peek<Profile>(`${seat}.profile`), seat, player: cache.peek(`${seat}.player`), games };
  }

  function snapshot(): Snapshot {
    const seat = cache.peek<string>('seat') ?? FIRST_SEAT;
    const settings = cache.peek<Choice>('settings');
    const current = seatAt(seat);
    const others = cache
      .matching('^[^.]+\\.profile$')
      .map(({ key }) => key.split('.')[0])
      .filter((other) => other !== seat);
    return {
      ...current,
      oldStreak: cache.peek(`${seat}.streak`),
      challenges: cache
        .matching<MadeChallenge>(`^${seat}\\.challenge\\.`)
        .map(({ value }) => value)
        .filter(({ expiresAt }) => Date.parse(expiresAt) > now)
        .sort((one, other) => other.expiresAt.localeCompare(one.expiresAt)),
      choice: settings && readChoice(settings),
      isShared: Boolean(cache.peek('isShared')),
      seats: [current, ...others.map(seatAt)].sort((one, other) => one.picture - other.picture),
    };
  }

  function game(key: GameKey): SavedGame | undefined {
    cache.reload(movePrefix(key));
    const stored = cache.get<StoredGame>(`${key.seat}.game.${key.id}`);
    return stored && withMoves(key.seat, stored);
  }

  function writeChanges(seat: string, before: SavedGame, after?: SavedGame): void {
    const [old, next] = [entriesOf(seat, before), after ? entriesOf(seat, after) : new Map()];
    for (const key of new Set([...next.keys(), ...old.keys()])) {
      if (JSON.stringify(old.get(key)) !== JSON.stringify(next.get(key))) cache.set(key, next.get(key));
    }
  }

  /** A game with a move that can still be sent is never removed. */
  function removeOldGames(): void {
    const all = snapshot().seats.flatMap(({ seat, games }) => games.map((saved) => ({ seat, saved })));
    let finished = 0;
    for (const { seat, saved } of all.sort((one, other) => other.saved.openedAt - one.saved.openedAt)) {
      const expiry = saved.game ? Date.parse(saved.game.expiresAt) : saved.openedAt + GAME_LIFETIME_MS;
      const isOld = expiry < now || (!isInProgress(saved) && ++finished > FINISHED_GAMES_KEPT);
      if (isOld && (saved.waiting.length === 0 || saved.isMissing)) writeChanges(seat, saved);
    }
  }

  cache.reload();
  migrate(cache, now);
  removeOldGames();

  function set(key: string, value: unknown): void {
    cache.set(key, value);
    onChange(snapshot());
  }

  return {
    get: cache.get,
    set,
    game,
    editGame(key, edit) {
      const before = game(key);
      if (before) writeChanges(key.seat, before, edit(before));
      onChange(snapshot());
    },
    editProfile: (seat, change) => set(`${seat}.profile`, { ...cache.get<Profile>(`${seat}.profile`), ...change }),
    removeSeat(seat) {
      for (const { key } of cache.matching(`^${seat}\\.`)) cache.set(key, undefined);
      onChange(snapshot());
    },
    reload() {
      cache.reload();
      onChange(snapshot());
    },
    snapshot,
  };
}

function movePrefix({ seat, id }: GameKey): string {
  return `${seat}.move.${id}.`;
}

/** Gives the keys and values in which a game is stored. */
function entriesOf(seat: string, { waiting, unplayed, ...game }: SavedGame): Map<string, unknown> {
  const moves = [...waiting, ...unplayed.map(({ move, why }) => ({ ...move, why }))];
  const entries = new Map<string, unknown>([[`${seat}.game.${game.id}`, game]]);
  for (const move of moves) entries.set(movePrefix({ seat, id: game.id }) + move.id, move);
  return entries;
}
