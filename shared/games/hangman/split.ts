import type { Bucket } from '../../words/bucket';
import type { Group } from '../../words/groups';
import { compareReveals, hitsAmong, wordsWithSameReveal } from '../../words/reveals';
import { codesOf } from '../../words/text';
import type { WordSet } from '../../words/word-set';

/** Some words, in groups by the pattern that each would show if a key were played. */
export class Split {
  /** The words that lack the key, if there are any. */
  readonly miss?: Group;
  /** -1 if no word of the bucket holds the key. */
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

  /** The hits are sorted out only when this is first read. */
  get groups(): readonly Group[] {
    if (!this.found) {
      const hits = this.miss?.count === this.words.size ? [] : hitsAmong(this.words, this.bucket, this.keyNumber);
      this.found = this.miss ? [this.miss, ...hits] : hits;
    }
    return this.found;
  }

  /** The split of just the words that hold the key. */
  withoutMiss(): Split {
    const split = new Split(this.bucket, this.words.within(this.bucket.wordsWithKey[this.keyNumber]), this.key);
    split.found = this.groups.filter(({ tiles }) => tiles > 0);
    return split;
  }

  /** `words` must be the whole of one group. */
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

  /** The words in the same group as this one. */
  wordsLike(word: number): WordSet {
    const { bucket, words, keyNumber } = this;
    if (this.miss?.count === words.size) return words;
    const isHit = bucket.holds(word, keyNumber);
    const alike = words.within(bucket.wordsWithKey[keyNumber], isHit);
    return isHit ? wordsWithSameReveal(word, alike, bucket, keyNumber) : alike;
  }

  /** The pattern that the group shows, given the one from before the key. */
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

  /** Wicked's three rules, rising: more words, then more blanks, then the greater pattern. */
  compare(a: Group, b: Group): number {
    return a.count - b.count || b.tiles - a.tiles || compareReveals(a.sample, b.sample, this.bucket, this.keyNumber);
  }
}
