import { misfitInChallenge } from '../../shared/api/fields';
import { challengeRequest, readRequest } from '../../shared/api/requests';
import type { ChallengeAnswer } from '../../shared/api/types';
import { DEFAULT_MODE } from '../../shared/games/registry';
import { startWithSecret } from '../../shared/games/secret';
import type { Request } from '../http/handler';
import { json, problem, type Reply } from '../http/reply';
import type { Ports } from '../ports';
import { timestamp } from './answer';
import { expiryOf } from './lifetime';

export async function createChallenge({ games, system }: Ports, { body, signal }: Request): Promise<Reply> {
  const request = readRequest(challengeRequest, body);
  if (!request.ok) return problem(request);
  const misfit = misfitInChallenge(request.value);
  if (misfit) return problem(misfit);
  const game = startWithSecret({ mode: DEFAULT_MODE, ...request.value });
  if (!game.ok) return problem(game);

  const stored = { id: system.newId(), expiresAt: expiryOf('challenge', system), game: game.value };
  await games.create('challenge', stored, signal);
  return json(201, { challenge: stored.id, expiresAt: timestamp(stored.expiresAt) } satisfies ChallengeAnswer);
}
