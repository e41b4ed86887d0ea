// The device keeps a copy of each game that was opened on it, so that the game can be shown with no network.
import type { GameAnswer, PlayerAnswer } from '../../http';
import { addressOf, DAY_MS, type Route, routeAt, routeOfGame } from '../platform';
import type { Profile } from '../saved/profiles';
import type { SavedGame } from '../saved/schema';

const FINISHED_GAMES_KEPT = 40;
const GAME_LIFETIME_MS = 30 * DAY_MS;
const GROUPS_KEPT = 5;

/** The game that was opened last comes first. */
export function savedGames(profile: Profile): SavedGame[] {
  return profile
    .all('game')
    .filter(({ isMissing }) => !isMissing)
    .sort((one, other) => other.openedAt - one.openedAt);
}

export function savedGameAt(profile: Profile, route: Route): SavedGame | undefined {
  return savedGames(profile).find(({ id, address }) =>
    route.kind === 'game' ? id === route.id : address === addressOf(route),
  );
}

/** Gives the route of one of the player's own games, as the backend lists it. */
export function routeOfListed(profile: Profile, listed: PlayerAnswer['games'][number]): Route {
  const { id } = listed;
  const route = routeOfGame(listed);
  if (route.kind === 'daily') return { ...route, game: id };
  const saved = savedGameAt(profile, { kind: 'game', id });
  return saved ? routeAt(saved.address) : { kind: 'game', id };
}

export function isInProgress({ game, wasOnBoard = false }: SavedGame): boolean {
  return game ? game.status === 'playing' : wasOnBoard;
}

/** A puzzle has the same word for everyone. */
export function isPuzzle({ daily, challenge, room }: Pick<GameAnswer, 'daily' | 'challenge' | 'room'>): boolean {
  return Boolean(daily || challenge || room);
}

/** Puts a newer state into a copy, and adds the groups of its last guess to those of the earlier ones. */
export function withState(saved: SavedGame, game: GameAnswer): SavedGame {
  if (!('debug' in game) || !game.debug?.groups.length) return { ...saved, game };

  const { pattern, guesses, debug } = game;
  const groups = debug.groups.filter(
    (group, rank) => rank >= debug.groups.length - GROUPS_KEPT || group.pattern === pattern,
  );
  const groupsLeftOut = (debug.groupsLeftOut ?? 0) + debug.groups.length - groups.length;
  const turn = guesses.length;
  const split = { turn, guess: guesses[turn - 1], pattern, wordsLeft: debug.wordsLeft, groups, groupsLeftOut };
  return {
    ...saved,
    game: { ...game, debug: { ...debug, groups, groupsLeftOut } },
    splits: [...saved.splits.filter((earlier) => earlier.turn < turn), split],
  };
}

export function removeOldCopies(profile: Profile): void {
  const finished = savedGames(profile).filter((saved) => !isInProgress(saved));
  const expired = profile
    .all('game')
    .filter(({ game, openedAt }) => (game ? Date.parse(game.expiresAt) : openedAt + GAME_LIFETIME_MS) < Date.now());
  for (const { id } of [...expired, ...finished.slice(FINISHED_GAMES_KEPT)]) profile.set(`game.${id}`, undefined);
}
