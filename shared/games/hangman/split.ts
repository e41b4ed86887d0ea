import type { Bucket, Group } from '../../words/bucket';
import { compareReveals, hitsAmong, wordsWithSameReveal } from '../../words/reveals';
import { codesOf } from '../../words/text';
import type { WordSet } from '../../words/word-set';

/** A split partitions a set of words into groups, by the pattern that each word would show if a key were guessed. */
export class Split {
  /** The miss group has the words that lack the key. It is undefined if every word contains the key. */
  readonly miss?: Group;
  /** The key's number is -1 if no word in the bucket contains the key. */
  readonly keyNumber: number;
  private found?: readonly Group[];

  constructor(
    readonly bucket: Bucket,
    readonly words: WordSet,
    readonly key: string,
  ) {
    this.keyNumber = bucket.keys.indexOf(key);
    const count = words.size - (this.keyNumber < 0 ? 0 : words.countWithin(bucket.wordsWithKey[this.keyNumber]));
    this.miss = count > 0 ? { count, tiles: 0, sample: 0 } : undefined;
  }

  /** The groups are computed lazily and memoized, because many moves need only the miss group. */
  get groups(): readonly Group[] {
    if (!this.found) {
      const hits = this.miss?.count === this.words.size ? [] : hitsAmong(this.words, this.bucket, this.keyNumber);
      this.found = this.miss ? [this.miss, ...hits] : hits;
    }
    return this.found;
  }

  /** Returns a split of only the words that contain the key. */
  withoutMiss(): Split {
    const split = new Split(this.bucket, this.words.within(this.bucket.wordsWithKey[this.keyNumber]), this.key);
    split.found = this.groups.filter(({ tiles }) => tiles > 0);
    return split;
  }

  /** Describes an array of words as a group. The array must hold all the words of exactly one group. */
  groupOf(words: readonly number[]): Group {
    const { cells, length, keyNumbers } = this.bucket;
    const [sample] = words;
    let tiles = 0;
    for (let cell = sample * length; cell < (sample + 1) * length; cell++) {
      if (keyNumbers[cells[cell]] === this.keyNumber) tiles++;
    }
    return { count: words.length, tiles, sample };
  }

  wordsIn({ count, tiles, sample }: Group): WordSet {
    if (count === this.words.size) return this.words;
    return tiles === 0 ? this.words.within(this.bucket.wordsWithKey[this.keyNumber], false) : this.wordsLike(sample);
  }

  /** Returns the words that are in the same group as `word`. */
  wordsLike(word: number): WordSet {
    const { bucket, words, keyNumber } = this;
    if (this.miss?.count === words.size) return words;
    const isHit = bucket.holds(word, keyNumber);
    const alike = words.within(bucket.wordsWithKey[keyNumber], isHit);
    return isHit ? wordsWithSameReveal(word, alike, bucket, keyNumber) : alike;
  }

  /** Returns the pattern that a group would show, given the pattern before the guess. */
  patternOf({ tiles, sample }: Group, before: string): string {
    if (tiles === 0) return before;
    const { cells, length, keyNumbers } = this.bucket;
    const codes = codesOf(before);
    for (let position = 0; position < length; position++) {
      const code = cells[sample * length + position];
      if (keyNumbers[code] === this.keyNumber) codes[position] = code;
    }
    return String.fromCodePoint(...codes);
  }

  /** Orders groups by Wicked's preference: more words, then more blanks, then the pattern that sorts later. */
  compare(a: Group, b: Group): number {
    return a.count - b.count || b.tiles - a.tiles || compareReveals(a.sample, b.sample, this.bucket, this.keyNumber);
  }
}
