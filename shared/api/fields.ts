// Which fields of a request make sense together. A field that would be ignored is refused instead.
import { DEFAULT_MODE, DRAWING_MODES, RULES } from '../games/registry';
import { type Refusal, refuse } from '../outcome';
import type { ChallengeRequest, StartRequest } from './types';

export function misfitInStart(request: StartRequest): Refusal | undefined {
  const { mode = DEFAULT_MODE } = request;
  if (request.challenge !== undefined) return extraField(request, ['challenge'], 'with "challenge"');
  if (request.daily === undefined) return extraField(request, ['mode', 'list', ...RULES[mode].options], `in ${mode}`);
  if (!RULES[mode].drawsWord)
    return refuse('invalid_request', `With "daily", "mode" must be ${DRAWING_MODES.join(' or ')}.`);
  return extraField(request, ['daily', 'mode', 'list'], 'with "daily"');
}

export function misfitInChallenge(request: ChallengeRequest): Refusal | undefined {
  const { mode = DEFAULT_MODE } = request;
  return extraField(request, ['secret', 'clue', 'mode', 'language', ...RULES[mode].options], `in ${mode}`);
}

function extraField(request: object, allowed: readonly string[], where: string): Refusal | undefined {
  const extra = Object.keys(request).find((name) => !allowed.includes(name));
  return extra === undefined ? undefined : refuse('invalid_request', `Remove "${extra}": it has no use ${where}.`);
}
