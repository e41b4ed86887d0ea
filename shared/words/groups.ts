import type { Numbers } from './tables';

/** The words in which a key reveals the same characters at the same positions. */
export interface Group {
  readonly count: number;
  /** How many tiles the key reveals. None is a miss. */
  readonly tiles: number;
  /** For a hit, any word of the bucket in which the key reveals the same. */
  readonly sample: number;
}

/** A whole bucket grouped by one key, which turns any later grouping into counting. */
export interface KeyIndex {
  readonly hits: readonly Group[];
  /** For each word, the number of its group: 0 for a miss, 1 for the first of `hits`, and so on. */
  readonly groupOf: Numbers;
}
