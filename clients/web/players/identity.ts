// The backend knows a player by an ID, which is created when it is first needed.
import type { PlayerAnswer } from '../../http';
import { gamesEnded } from '../games/live-games';
import { failureOf, type Load, today, useLoad } from '../platform';
import type { Profile } from '../saved/profiles';
import { currentProfile } from './tab';

const FORMER_PLAYERS_KEPT = 5;
const NEWCOMER: PlayerAnswer = { modes: {}, streaks: [], dailies: [], games: [], rooms: [], expiresAt: '' };

export type PlayerLoad = Load<PlayerAnswer | undefined>;
type PlayerCall<Value> = (player: string) => Promise<Value>;

export async function ensurePlayer(profile: Profile): Promise<string> {
  const id = profile.get('player') ?? (await profile.backend.createPlayer()).player;
  // Another start, in this tab or another, may have created a player meanwhile.
  const player = profile.get('player') ?? id;
  profile.set('player', player);
  return player;
}

/** Makes a call as the profile's player. If the backend does not know them, it tries the IDs that they had before. */
export async function asKnownPlayer<Value>(profile: Profile, call: PlayerCall<Value>): Promise<Value> {
  let answer = call(await ensurePlayer(profile));
  for (const player of profile.details.formerPlayers ?? []) {
    answer = ifUnknown(answer, async () => {
      const value = await call(player);
      replacePlayer(profile, player);
      return value;
    });
  }
  return answer;
}

/** Makes a call that must have a player. One whom the backend has twice failed to find gets a new ID. */
export function asPlayer<Value>(profile: Profile, call: PlayerCall<Value>): Promise<Value> {
  const twice = ifUnknown(asKnownPlayer(profile, call), async () => call(await ensurePlayer(profile)));
  return ifUnknown(twice, async () => {
    const { player } = await profile.backend.createPlayer();
    replacePlayer(profile, player);
    return call(player);
  });
}

export function ifUnknown<Value>(answer: Promise<Value>, instead: () => Promise<Value>): Promise<Value> {
  return answer.catch((error) => (failureOf(error).code === 'player_not_found' ? instead() : Promise.reject(error)));
}

/** The old ID is kept, because a backend that was started on the wrong data has lost it only for a while. */
function replacePlayer(profile: Profile, player: string): void {
  const known = [profile.get('player') ?? player, ...(profile.details.formerPlayers ?? [])];
  profile.edit({ formerPlayers: known.filter((other) => other !== player).slice(0, FORMER_PLAYERS_KEPT) });
  profile.set('player', player);
}

export async function fetchPlayer(profile: Profile): Promise<PlayerAnswer> {
  return profile.get('player') ? asKnownPlayer(profile, (id) => profile.backend.getPlayer(id, today.value)) : NEWCOMER;
}

/** Loads the current player's statistics, streaks, games and rooms, and again when a day or a game ends. */
export function usePlayer(isWanted = true): PlayerLoad {
  const profile = currentProfile();
  return useLoad(async () => (isWanted ? fetchPlayer(profile) : undefined), [isWanted, today.value, gamesEnded.value]);
}
