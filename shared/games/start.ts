// A game can be started from a bucket, from one entry, or from a secret that somebody chose.
import { accept, type Outcome, refuse } from '../outcome';
import { pickIndex, type Random } from '../random';
import { alphabetOf, DEFAULT_LANGUAGE, findLanguage, unknownLanguage } from '../words/alphabet';
import type { Bucket, ListedEntry } from '../words/bucket';
import { bucketOfOne } from '../words/build-bucket';
import { readEntry } from '../words/entry';
import { LEVELS } from '../words/level';
import { countLevels, selectAll, selectLevel } from './levels';
import { type GameOf, type Mode, RULES } from './registry';
import type { Options } from './rules';

type Settings<M extends Mode> = Options & { readonly mode: M };

export interface Secret<M extends Mode = Mode> {
  readonly mode: M;
  readonly secret: string;
  readonly clue?: string;
  readonly language?: string;
  readonly maxMisses?: number;
}

/** Starts a game from one bucket. With a `level`, the word is one of the bucket's words of that level. */
export function startGame<M extends Mode>(
  settings: Omit<Settings<M>, 'length' | 'difficulty'>,
  bucket: Bucket,
  random: Random,
): Outcome<GameOf<M>> {
  const { mode, level } = settings;
  if (level && !LEVELS.includes(level)) throw new RangeError(`level must be one of ${LEVELS.join(', ')}.`);
  const playable = RULES[mode].playable(bucket);
  if (playable.size === 0) return refuse('invalid_secret', RULES[mode].whyUnplayable);
  const game = startWithWord({ length: bucket.length, ...settings }, bucket, () => {
    const [{ size, wordAt }] = level
      ? selectLevel(level, [countLevels(bucket, playable)])
      : [selectAll({ words: playable.size })];
    return wordAt(pickIndex(size, random), bucket, playable);
  });
  return accept(game);
}

/** Starts a game from one bucket. `wordIn` gives the word's number, and is called only if the start needs one. */
export function startWithWord<M extends Mode>(
  settings: Settings<M>,
  bucket: Bucket,
  wordIn: (bucket: Bucket) => number,
): GameOf<M> {
  const { mode, level } = settings;
  const started = RULES[mode].start(bucket, settings, () => {
    const entry = bucket.entry(wordIn(bucket));
    const { text, spelling, meaning, clue = meaning } = entry;
    return level === 'easy' ? { text, spelling, clue } : entry;
  });
  return { mode, ...(level && { level }), ...started };
}

export function startWithEntry<M extends Mode>(mode: M, entry: ListedEntry, language: string): Outcome<GameOf<M>> {
  return startGame({ mode }, bucketOfOne(entry, language), () => 0);
}

/** Starts a game with a secret that somebody chose, or refuses if the language or mode cannot play it. */
export function startWithSecret<M extends Mode>(settings: Secret<M>): Outcome<GameOf<M>> {
  const { secret, clue = '', language = DEFAULT_LANGUAGE } = settings;
  if (!findLanguage(language)) return refuse('invalid_request', unknownLanguage(language));
  const alphabet = alphabetOf(language);
  const entry = readEntry(secret, clue, alphabet);
  if (!entry.ok) return refuse('invalid_secret', `The secret cannot be played: it ${entry.detail}.`);
  return startGame(settings, bucketOfOne(entry.value, alphabet.language), () => 0);
}
