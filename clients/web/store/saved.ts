// All that the page keeps in localStorage. Tabs share it, so each game and each challenge has a key of its own.
// A seat is a local profile: everyone who has played in this browser has one, with their player, games and challenges.
import type { ChallengeAnswer, ChallengeRequest } from '../../http';
import { addressOf, placeOf } from './address';
import { type Choice, readChoice } from './choice';
import { DAY_MS, type OldStreak } from './daily';
import { type GuessGroups, isInProgress, type SavedGame } from './moves';
import { type BrowserStorage, cachedStorage } from './storage';

export type MadeChallenge = ChallengeRequest & ChallengeAnswer;

/** What is saved for the current seat, at one moment. Games and challenges have the newest first. */
export interface Snapshot {
  readonly seat: string;
  readonly choice?: Choice;
  readonly player?: string;
  readonly oldStreak?: OldStreak;
  readonly games: readonly SavedGame[];
  readonly challenges: readonly MadeChallenge[];
}

/** The type of the value under each key. */
interface Schema {
  seat: string;
  settings: Choice;
  [key: `${string}.player`]: string;
  [key: `${string}.streak`]: OldStreak;
  [key: `${string}.game.${string}`]: SavedGame;
  [key: `${string}.challenge.${string}`]: MadeChallenge;
  // These keys are from format 1, and are only read.
  gameId: string;
  sharedGames: [request: string, gameId: string][];
  dodges: { gameId: string; dodges: GuessGroups[] };
  streak: OldStreak;
}

export interface SavedData {
  /** Reads one value from storage, so it has what another tab wrote a moment ago. */
  get<Key extends keyof Schema>(key: Key): Schema[Key] | undefined;
  /** Writes one value, or removes it if it is undefined. The state follows at once. */
  set<Key extends keyof Schema>(key: Key, value: Schema[Key] | undefined): void;
  /** Reads every value from storage again. The state follows at once. */
  reload(): void;
  seatOf(player: string): string | undefined;
  snapshot(): Snapshot;
}

const FIRST_SEAT = 'first';
const FINISHED_GAMES_KEPT = 40;
const GAME_LIFETIME_MS = 30 * DAY_MS;

export function openSavedData(
  storage: BrowserStorage | undefined,
  now: number,
  onChange: (snapshot: Snapshot) => void,
): SavedData {
  const cache = cachedStorage(storage);

  const gamesOf = (seatPattern: string): { key: string; value: SavedGame }[] =>
    cache
      .matching<SavedGame>(`^${seatPattern}\\.game\\.`)
      .sort((one, other) => other.value.openedAt - one.value.openedAt);

  function snapshot(): Snapshot {
    const seat = cache.peek<string>('seat') ?? FIRST_SEAT;
    const settings = cache.peek<Choice>('settings');
    return {
      seat,
      choice: settings && readChoice(settings),
      player: cache.peek(`${seat}.player`),
      oldStreak: cache.peek(`${seat}.streak`),
      games: gamesOf(seat).map(({ value }) => value),
      challenges: cache
        .matching<MadeChallenge>(`^${seat}\\.challenge\\.`)
        .map(({ value }) => value)
        .filter(({ expiresAt }) => Date.parse(expiresAt) > now)
        .sort((one, other) => other.expiresAt.localeCompare(one.expiresAt)),
    };
  }

  /** A game with a waiting move is never removed. */
  function removeOldGames(): void {
    let finished = 0;
    for (const { key, value } of gamesOf('[^.]+')) {
      const expiry = value.game ? Date.parse(value.game.expiresAt) : value.openedAt + GAME_LIFETIME_MS;
      const isOld = expiry < now || (!isInProgress(value) && ++finished > FINISHED_GAMES_KEPT);
      if (isOld && value.waiting.length === 0) cache.set(key, undefined);
    }
  }

  cache.reload();
  if (!cache.peek('seat')) migrateFormat1(cache, now);
  removeOldGames();

  return {
    get: cache.get,
    set(key, value) {
      cache.set(key, value);
      onChange(snapshot());
    },
    reload() {
      cache.reload();
      onChange(snapshot());
    },
    seatOf(player) {
      const players = cache.matching('^[^.]+\\.player$');
      return players.find(({ value }) => value === player)?.key.split('.')[0];
    },
    snapshot,
  };
}

/** Format 1 had one player, and kept only the IDs of their games. Its settings need no migration. */
function migrateFormat1(saved: Pick<SavedData, 'get' | 'set'>, now: number): void {
  const onBoard = saved.get('gameId');
  const dodges = saved.get('dodges');
  const addresses = new Map(onBoard ? [[onBoard, addressOf({ kind: 'game', id: onBoard })]] : []);
  for (const [request, id] of saved.get('sharedGames') ?? []) {
    addresses.set(id, addressOf(placeOf({ id, ...JSON.parse(request) })));
  }
  for (const [id, address] of addresses) {
    const splits = dodges?.gameId === id ? dodges.dodges : [];
    const wasOnBoard = id === onBoard;
    saved.set(`${FIRST_SEAT}.game.${id}`, {
      id,
      address,
      openedAt: now,
      wasOnBoard,
      waiting: [],
      unplayed: [],
      splits,
    });
  }
  saved.set(`${FIRST_SEAT}.streak`, saved.get('streak'));
  saved.set('seat', FIRST_SEAT);
}
