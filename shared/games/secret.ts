import { type Outcome, refuse } from '../outcome';
import { alphabetOf, DEFAULT_LANGUAGE, findLanguage, unknownLanguage } from '../words/alphabet';
import { bucketOfOne } from '../words/build-bucket';
import { readEntry } from '../words/entry';
import { type GameOf, startGame } from './engine';
import type { Mode } from './types';

export interface Secret<Of extends Mode = Mode> {
  readonly mode: Of;
  readonly secret: string;
  readonly clue?: string;
  readonly language?: string;
  readonly maxMisses?: number;
}

/** Starts a game of a word that somebody chose, if it can be played in that language and mode. */
export function startWithSecret<Of extends Mode>(settings: Secret<Of>): Outcome<GameOf<Of>> {
  const { secret, clue = '', language = DEFAULT_LANGUAGE } = settings;
  if (!findLanguage(language)) return refuse('invalid_request', unknownLanguage(language));
  const alphabet = alphabetOf(language);
  const entry = readEntry(secret, clue, alphabet);
  if (!entry.ok) return refuse('invalid_secret', `The secret cannot be played: it ${entry.detail}.`);
  return startGame(settings, bucketOfOne(entry.value, alphabet.language), () => 0);
}
