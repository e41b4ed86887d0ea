// These actions change who is playing on this device.
import { batch } from '@preact/signals';
import { savedGames } from '../games/copies';
import { unfinishedGames } from '../games/live-games';
import { type Failure, failureOf, redirect, routeOfLink } from '../platform';
import { addProfile, allProfiles, type Profile, removeProfile, signIn } from '../saved/profiles';
import type { MadeChallenge } from '../saved/schema';
import { read, write } from '../saved/storage';
import { openForPickedPlayer } from './history';
import { fetchPlayer, ifUnknown } from './identity';
import { currentProfile, setTab, tabProfile } from './tab';

export function hasHadSeveralPlayers(): boolean {
  return Boolean(read('isShared'));
}

export function pickPlayer(profile: Profile): void {
  batch(() => {
    setTab({ profile: profile.id });
    openForPickedPlayer();
  });
}

export function addPlayer(name: string): void {
  write('isShared', true);
  pickPlayer(addProfile(name.trim() || undefined));
}

export function rename(profile: Profile, name: string): void {
  profile.edit({ name: name.trim() || undefined });
}

export async function becomePlayerOfLink(link: string): Promise<void> {
  const route = routeOfLink(link);
  if (route.kind !== 'player') throw { code: 'not_a_link' } satisfies Failure;
  await becomePlayer(route.id);
}

/** Carries on as the player with this ID. The backend is asked only about one who is new to this device. */
export async function becomePlayer(id: string): Promise<void> {
  const known = allProfiles().find((each) => each.get('player') === id || each.details.formerPlayers?.includes(id));
  if (known) return pickPlayer(known);

  const { games } = await ifUnknown(currentProfile().backend.getPlayer(id), () =>
    Promise.reject({ code: 'not_a_link' }),
  );
  const visitor = tabProfile.value;
  if (visitor && (await hasOnlyLooked(visitor))) removeProfile(visitor);
  if (allProfiles().length > 0) write('isShared', true);
  const profile = addProfile();
  signIn(profile, id);
  // The player carries on with the words that they last played elsewhere.
  const { mode, list } = games.find((game) => game.list && !game.daily) ?? {};
  if (mode && list) profile.edit({ choice: { mode, list, level: 'easy' } });
  pickPlayer(profile);
  await unfinishedGames(profile);
}

/** A first visit makes a player, who need not stay on the device if they have done nothing but see a game. */
async function hasOnlyLooked(profile: Profile): Promise<boolean> {
  const seen = savedGames(profile);
  const hasMoved = profile.get('moves') || seen.some(({ game }) => game?.turn !== 0);
  if (hasMoved || profile.details.name || profile.all('challenge').length > 0) return false;
  const player = await fetchPlayer(profile).catch(() => undefined);
  return player?.rooms.length === 0 && player.games.every((game) => seen.some(({ id }) => id === game.id));
}

export async function signOut(profile: Profile): Promise<void> {
  // The player may have just copied their link. A browser allows this only during the press, so it comes first.
  navigator.clipboard?.writeText(' ').catch(() => undefined);
  const games = await unfinishedGames(profile);
  if (games.some(({ session }) => session.waiting.length > 0)) throw { code: 'moves_waiting' } satisfies Failure;
  batch(() => {
    write('isShared', true);
    removeProfile(profile);
    if (location.hash.startsWith('#game=')) redirect({ kind: 'home' });
  });
}

/** Deletes the player from the backend with the challenges that they set here, and then takes them off the device. */
export async function deleteMyData(profile: Profile): Promise<void> {
  for (const challenge of profile.all('challenge')) await deleteChallenge(profile, challenge);
  for (const player of [profile.get('player') ?? [], profile.details.formerPlayers ?? []].flat()) {
    await ifUnknown(profile.backend.deletePlayer(player), async () => undefined);
  }
  removeProfile(profile);
}

export async function deleteChallenge(profile: Profile, { challenge, key }: MadeChallenge): Promise<void> {
  await profile.backend.deleteChallenge(challenge, key).catch((error) => {
    if (failureOf(error).code !== 'challenge_not_found') throw error;
  });
  profile.set(`challenge.${challenge}`, undefined);
}
