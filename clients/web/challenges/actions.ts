import type { ChallengeRequest } from '../../http';
import { ensurePlayer } from '../players/identity';
import type { Profile } from '../saved/profiles';
import type { MadeChallenge } from '../saved/schema';

/** The newest comes first. */
export function madeChallenges(profile: Profile): MadeChallenge[] {
  return profile
    .all('challenge')
    .filter(({ expiresAt }) => Date.parse(expiresAt) > Date.now())
    .sort((one, other) => other.expiresAt.localeCompare(one.expiresAt));
}

/** The setter gets a player first, because after a sign-out only their link brings the challenge back. */
export async function makeChallenge(profile: Profile, request: ChallengeRequest): Promise<string> {
  await ensurePlayer(profile);
  const made = await profile.backend.createChallenge(request);
  profile.set(`challenge.${made.challenge}`, { ...request, ...made, madeAt: Date.now() });
  return made.challenge;
}
