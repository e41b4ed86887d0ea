import type { Numbers } from './tables';

/** A group is the words in which a key reveals the same characters at the same positions. */
export interface Group {
  readonly count: number;
  /** The key reveals this many tiles, which are positions in the word. Zero tiles is a miss. */
  readonly tiles: number;
  /** For a hit, the sample is any word of the bucket in which the key reveals the group's tiles. */
  readonly sample: number;
}

/** A key index groups a whole bucket by one key in advance, so that grouping any subset later is only counting. */
export interface KeyIndex {
  readonly hits: readonly Group[];
  /** This array maps each word to its group's number: 0 for a miss, 1 for the first of `hits`, and so on. */
  readonly groupOf: Numbers;
}
