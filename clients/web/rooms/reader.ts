// This is a bundle of its own, which the page loads only when a host checks a quiz's words.
import { startWithSecret } from '../../../shared/games/start';
import type { ChallengeMode } from '../../http';

export { readPaste } from '../../../shared/lists/read-paste';

/** An unknown language is no fault of the word's, and is left for the backend to refuse. */
export function isPlayable(secret: string, mode: ChallengeMode, language: string): boolean {
  const started = startWithSecret({ secret, mode, language });
  return started.ok || started.code !== 'invalid_secret';
}
