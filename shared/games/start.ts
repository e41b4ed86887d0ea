// A game can be started from a bucket, a whole list, a daily's entry, or a secret that somebody chose.
import { accept, type Outcome, refuse } from '../outcome';
import { pickIndex, pickWeighted, type Random } from '../random';
import { alphabetOf, DEFAULT_LANGUAGE, findLanguage, unknownLanguage } from '../words/alphabet';
import type { Bucket, ListedEntry } from '../words/bucket';
import { bucketOfOne } from '../words/build-bucket';
import type { CataloguedList, PlayableCount } from '../words/catalogue';
import { readEntry } from '../words/entry';
import { LEVELS } from '../words/level';
import { lengthOf } from '../words/text';
import { type Ranks, ranksAt, wordAtRank } from './levels';
import { type GameOf, type Mode, RULES } from './registry';
import type { CountsByLength, Options } from './rules';

type Settings<M extends Mode> = Options & { readonly mode: M };

/** A draw has two steps, so that the caller can load the chosen bucket and the engine needs no I/O. */
export interface Draw<M extends Mode = Mode> {
  /** The caller loads the bucket with this ID and passes it to `start`. */
  readonly bucketId: string;
  start(bucket: Bucket): Outcome<GameOf<M>>;
}

/** A pool numbers a list's possible dailies across all its buckets, so that a draw loads only the buckets it needs. */
export interface DailyPool {
  readonly size: number;
  at(position: number): { readonly bucketId: string; entryIn(bucket: Bucket): ListedEntry };
}

export interface Secret<M extends Mode = Mode> {
  readonly mode: M;
  readonly secret: string;
  readonly clue?: string;
  readonly language?: string;
  readonly maxMisses?: number;
}

/** Starts a game from one bucket. With a `level`, the word comes from that third of the bucket. */
export function startGame<M extends Mode>(
  settings: Omit<Settings<M>, 'length' | 'difficulty'>,
  bucket: Bucket,
  random: Random,
): Outcome<GameOf<M>> {
  const { mode, level } = settings;
  if (level && !LEVELS.includes(level)) throw new RangeError(`level must be one of ${LEVELS.join(', ')}.`);
  const ranks = level && ranksAt(level, [{ words: RULES[mode].playable(bucket).length }])[0];
  return startAmong(ranks, settings, bucket, random);
}

/** Picks a bucket using only the catalogue. Buckets are weighted so that every allowed entry is equally likely. */
export function planDraw<M extends Mode>(
  list: CataloguedList,
  settings: Settings<M>,
  random: Random,
): Outcome<Draw<M>> {
  const rules = RULES[settings.mode];
  const lengths = rules.lengthsFor(countsByLength(list, settings.mode), settings);
  if (!lengths.ok) return lengths;
  const buckets = playableBuckets(list, settings.mode).filter(({ length }) => lengths.value.includes(length));
  const ranks = settings.level && rules.drawsWord ? ranksAt(settings.level, buckets) : undefined;
  const weights = ranks?.map(({ start, end }) => end - start) ?? buckets.map(({ words }) => words);
  const index = pickWeighted([...weights.keys()], (each) => weights[each], random);
  return accept({
    bucketId: buckets[index].id,
    start: (bucket) => startAmong(ranks?.[index], settings, bucket, random),
  });
}

/** Returns the buckets that have words that the mode can play, with the counts of those words. */
function playableBuckets({ buckets }: CataloguedList, mode: Mode): (PlayableCount & { id: string; length: number })[] {
  return buckets
    .map(({ id, length, playable }) => ({
      id,
      length,
      words: playable[mode]?.words ?? 0,
      byHardness: playable[mode]?.byHardness,
    }))
    .filter(({ words }) => words > 0);
}

export function countsByLength(list: CataloguedList, mode: Mode): CountsByLength {
  return new Map(playableBuckets(list, mode).map(({ length, words }) => [length, words]));
}

function startAmong<M extends Mode>(
  ranks: Ranks | undefined,
  settings: Settings<M>,
  bucket: Bucket,
  random: Random,
): Outcome<GameOf<M>> {
  const { mode, level } = settings;
  const rules = RULES[mode];
  const started = rules.start(bucket, settings, () => {
    const playable = rules.playable(bucket);
    const entry = bucket.entry(
      ranks
        ? wordAtRank(bucket, playable, ranks.start + pickIndex(ranks.end - ranks.start, random))
        : playable.at(pickIndex(playable.length, random)),
    );
    return level === 'easy' ? { text: entry.text, clue: entry.clue ?? entry.meaning } : entry;
  });
  return started.ok ? accept({ mode, ...(level && { level }), ...started.value }) : started;
}

/** Returns the entries that the mode can play as a daily, except those that the list reserves for a particular date. */
export function dailyPool(list: CataloguedList, mode: Mode): DailyPool {
  const rules = RULES[mode];
  const dated = [...new Set(Object.values(list.dated ?? {}).map(({ text }) => text))];
  const lengths = rules.dailyLengths?.(countsByLength(list, mode));
  const buckets = playableBuckets(list, mode).filter(({ length }) => lengths?.includes(length) ?? true);
  const parts = buckets.map(({ id: bucketId, length, words }) => {
    const keptBack = dated.filter(
      (text) => lengthOf(text) === length && rules.playable(bucketOfOne({ text }, list.language)).length > 0,
    );
    return { bucketId, keptBack, words: words - keptBack.length };
  });

  function at(position: number, [{ bucketId, keptBack, words }, ...later] = parts): ReturnType<DailyPool['at']> {
    if (position >= words) return at(position - words, later);
    return {
      bucketId,
      entryIn(bucket) {
        const playable = rules.playable(bucket);
        const skipped = keptBack.flatMap((text) => bucket.find(text) ?? []).sort((a, b) => a - b);
        let index = position;
        for (const word of skipped) if (word <= playable.at(index)) index++;
        return bucket.entry(playable.at(index));
      },
    };
  }

  return { size: parts.reduce((sum, { words }) => sum + words, 0), at: (position) => at(position) };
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
