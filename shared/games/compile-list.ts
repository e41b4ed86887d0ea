import type { Bucket } from '../words/bucket';
import { bucketsOf } from '../words/build-bucket';
import type { CataloguedBucket, CataloguedList } from '../words/catalogue';
import type { WordList } from '../words/word-list';
import { countLabels, countLevels } from './levels';
import { MODES, RULES } from './registry';

export interface ListTraits {
  readonly topic?: string;
  /** If true, the text beside each entry is shown at the end, and not from the start. */
  readonly cluesAreMeanings?: boolean;
}

/** Returns a list's entry in the catalogue. `save` stores each of its buckets, and gives the bucket's ID. */
export function compileList(
  name: string,
  list: WordList,
  { topic, cluesAreMeanings }: ListTraits,
  save: (bucket: Bucket) => string,
): CataloguedList {
  const buckets = bucketsOf(list, cluesAreMeanings).map((bucket) => ({
    id: save(bucket),
    length: bucket.length,
    words: bucket.size,
    playable: countPlayable(bucket),
  }));
  return { name, language: list.language, topic, datedEntries: list.dated, buckets };
}

function countPlayable(bucket: Bucket): CataloguedBucket['playable'] {
  const counts = MODES.flatMap((mode) => {
    const playable = RULES[mode].playable(bucket);
    if (playable.size === 0) return [];
    const { drawsWord, hasDaily } = RULES[mode];
    // A cold start parses the whole catalogue, so a mode gets only the counts that its draws need.
    if (drawsWord) return [[mode, countLevels(bucket, playable)]];
    return [[mode, { words: playable.size, labelled: hasDaily ? countLabels(bucket, playable) : undefined }]];
  });
  return Object.fromEntries(counts);
}
