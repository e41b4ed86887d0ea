// An entry's level is the label that a Level column gives it. The entries with no label are ranked by hardness, which
// is the misses that an entry costs, and each level gets one third of them. The catalogue has these counts for each
// bucket, so a draw needs to load only the bucket that it picks.
import type { Bucket } from '../words/bucket';
import type { PlayableCount } from '../words/catalogue';
import { LEVELS, type Level } from '../words/level';
import { findHardness } from '../words/tables';
import type { WordSet } from '../words/word-set';

/** A selection numbers some of one bucket's playable words from 0. It can be counted before the bucket is loaded. */
export interface Selection {
  readonly size: number;
  wordAt(index: number, bucket: Bucket, playable: WordSet): number;
}

/** A level with no entry falls back to the nearest that has one, and the harder of two equally near. */
const FALLBACKS: Readonly<Record<Level, readonly Level[]>> = {
  easy: ['easy', 'medium', 'hard'],
  medium: ['medium', 'hard', 'easy'],
  hard: ['hard', 'medium', 'easy'],
};

export function countLabels(bucket: Bucket, playable: WordSet): PlayableCount['labelled'] {
  if (!bucket.parts.labels) return undefined;
  return Object.fromEntries(LEVELS.map((level) => [level, labelledAs([level], bucket, playable).size]));
}

export function countLevels(bucket: Bucket, playable: WordSet): PlayableCount {
  const byHardness = countByHardness(bucket, labelledAs([undefined], bucket, playable));
  return { words: playable.size, labelled: countLabels(bucket, playable), byHardness };
}

export function selectAll({ words }: PlayableCount): Selection {
  return { size: words, wordAt: (index, _bucket, playable) => playable.at(index) };
}

/** Selects every word but those that are labelled hard. */
export function selectKnown({ words, labelled }: PlayableCount): Selection {
  return {
    size: words - (labelled?.hard ?? 0),
    wordAt: (index, bucket, playable) => labelledAs(['easy', 'medium', undefined], bucket, playable).at(index),
  };
}

/** Selects the words of a level from each of the buckets that a game may draw from. */
export function selectLevel(level: Level, buckets: readonly PlayableCount[]): Selection[] {
  let selections: Selection[] = [];
  for (const nearest of FALLBACKS[level]) {
    selections = selectExactly(nearest, buckets);
    if (selections.some(({ size }) => size > 0)) break;
  }
  return selections;
}

function selectExactly(level: Level, buckets: readonly PlayableCount[]): Selection[] {
  const histograms = buckets.map(({ words, byHardness = [words] }) => byHardness);
  const unlabelled = histograms.reduce((sum, histogram) => histogram.reduce((sum, count) => sum + count, sum), 0);
  const third = LEVELS.indexOf(level);
  const starts = easiestIn(histograms, Math.floor((third * unlabelled) / 3));
  const ends = easiestIn(histograms, Math.floor(((third + 1) * unlabelled) / 3));
  return buckets.map(({ labelled, byHardness }, place) => {
    const labelledWords = labelled?.[level] ?? 0;
    return {
      size: labelledWords + ends[place] - starts[place],
      wordAt(index, bucket, playable) {
        if (index < labelledWords) return labelledAs([level], bucket, playable).at(index);
        const rank = starts[place] + index - labelledWords;
        return wordAtRank(rank, bucket, labelledAs([undefined], bucket, playable), byHardness);
      },
    };
  });
}

/** Narrows the playable words to those with one of these labels. Undefined stands for no label. */
function labelledAs(labels: readonly (Level | undefined)[], bucket: Bucket, playable: WordSet): WordSet {
  if (!bucket.parts.labels && labels.includes(undefined)) return playable;
  return playable.filter((word) => labels.includes(bucket.labelOf(word)));
}

/** Counts how many of the `wanted` easiest words are in each bucket. */
function easiestIn(histograms: readonly (readonly number[])[], wanted: number): number[] {
  const taken = histograms.map(() => 0);
  for (let misses = 0, left = wanted; left > 0; misses++) {
    histograms.forEach((histogram, place) => {
      const count = Math.min(left, histogram[misses] ?? 0);
      taken[place] += count;
      left -= count;
    });
  }
  return taken;
}

/** Returns a histogram that counts the playable words that cost 0 misses, 1 miss, and so on. */
function countByHardness(bucket: Bucket, playable: WordSet): readonly number[] {
  // Hardness takes the letters of the whole list to work out, and a list that labels every entry needs none.
  if (playable.size === 0) return [];
  const hardness = bucket.memoized(findHardness);
  const counts: number[] = [];
  for (const word of playable.toArray()) {
    while (counts.length <= hardness[word]) counts.push(0);
    counts[hardness[word]]++;
  }
  return counts;
}

/** Returns the word at `rank`, counting from the easiest. Equally hard words keep the bucket's order. */
function wordAtRank(rank: number, bucket: Bucket, words: WordSet, counts = countByHardness(bucket, words)): number {
  let [misses, equalsBefore] = [0, rank];
  while (equalsBefore >= counts[misses]) equalsBefore -= counts[misses++];
  return words.withValue(bucket.memoized(findHardness), misses).at(equalsBefore);
}
