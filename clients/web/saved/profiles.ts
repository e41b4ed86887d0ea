import digest from '@emotion/hash';
import { type Client, createClient, randomUuid } from '../../http';
import { SITE_URL } from '../platform';
import type { ProfileDetails, Schema } from './schema';
import { deviceStorage, keysMatching, PREFIX, read, transfer, write } from './storage';

/** One of the device's players. An action keeps the profile that it began with, even if another player takes over. */
export interface Profile {
  readonly id: string;
  readonly details: ProfileDetails;
  /** Each profile has its own client, so that its waiting moves are saved with the rest of it. */
  readonly backend: Client;
  get<Key extends keyof Schema>(key: Key): Schema[Key] | undefined;
  /** A value of undefined removes the key. */
  set<Key extends keyof Schema>(key: Key, value: Schema[Key] | undefined): void;
  all<Kind extends 'game' | 'challenge'>(kind: Kind): Schema[`${Kind}.${string}`][];
  edit(change: Partial<ProfileDetails>): void;
}

const profiles = new Map<string, Profile>();

export function profileWith(id: string): Profile {
  const profile: Profile = profiles.get(id) ?? {
    id,
    get details() {
      return profile.get('profile') ?? { picture: 0 };
    },
    // A few quick attempts hide a brief failure. After them, the player is told.
    backend: createClient(SITE_URL, {
      attempts: 3,
      timeoutMs: 6000,
      storageKey: `${PREFIX}${id}.moves`,
      storage: { ...deviceStorage, setItem: (key, text) => profile.get('profile') && deviceStorage.setItem(key, text) },
    }),
    get: (key) => read(`${id}.${key}`),
    set(key, value) {
      // An answer that comes after its player has signed out must leave nothing behind.
      if (profile.get('profile')) write(`${id}.${key}`, value);
    },
    all: (kind) => keysMatching(`${id}\\.${kind}\\.`).flatMap((key) => read<never>(key) ?? []),
    edit: (change) => profile.set('profile', { ...profile.details, ...change }),
  };
  profiles.set(id, profile);
  return profile;
}

export function allProfiles(): Profile[] {
  return keysMatching('[^.]+\\.profile$')
    .map((key) => profileWith(key.split('.')[0]))
    .sort((one, other) => one.details.picture - other.details.picture);
}

/** A new profile gets the first picture that nobody has. */
export function addProfile(name?: string): Profile {
  const taken = allProfiles().map(({ details }) => details.picture);
  let picture = 0;
  while (taken.includes(picture)) picture++;
  // Every browser has secure randomness, so there is always a UUID.
  const id = randomUuid() as string;
  write(`${id}.profile`, { picture, name } satisfies ProfileDetails);
  return profileWith(id);
}

/**
 * Takes a profile off the device. The backend has no other copy of a challenge's key, so challenges stay, under a digest
 * of the player's ID. So do any values that `alsoKept` names.
 */
export function removeProfile(profile: Profile, alsoKept: readonly string[] = []): void {
  const player = profile.get('player');
  for (const key of keysMatching(`${profile.id}\\.`)) {
    const name = key.slice(profile.id.length + 1);
    if (player && (name.startsWith('challenge.') || alsoKept.includes(name))) transfer(key, keptFor(player));
    else write(key, undefined);
  }
}

/** Gives a profile its player, and whatever stayed on the device when that player signed out. */
export function signIn(profile: Profile, player: string): void {
  profile.set('player', player);
  for (const key of keysMatching(`${keptFor(player)}\\.`)) transfer(key, profile.id);
}

function keptFor(player: string): string {
  return `kept-${digest(player)}`;
}
