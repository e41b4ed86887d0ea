/** A bitset has one bit for each word of a bucket. Word 0 is the lowest bit of the first 32-bit block. */
export type Bitset = Int32Array;

export function blocksFor(words: number): number {
  return Math.ceil(words / 32);
}

/**
 * A WordSet is an immutable set of a bucket's words, stored as a sparse bitset that omits empty blocks. A large set is
 * processed 32 words at a time, and a small set costs little. The loops are repeated on purpose, because sharing one
 * through a callback makes a guess take 50% longer.
 */
export class WordSet {
  size = 0;
  /** Up to `end`, the array holds pairs of a block's number and that block's bits. */
  private readonly blocks: number[];
  private end = 0;

  private constructor(room: number) {
    this.blocks = new Array(room);
  }

  /** Returns the words numbered below `count` that are in every `having` bitset and in no `lacking` bitset. */
  static where(count: number, having: readonly Bitset[] = [], lacking: readonly Bitset[] = []): WordSet {
    const end = blocksFor(count);
    const bits: number[] = new Array(end).fill(-1);
    bits[end - 1] = (-1 >>> (-count & 31)) | 0;
    for (const other of having) for (let block = 0; block < end; block++) bits[block] &= other[block];
    for (const other of lacking) for (let block = 0; block < end; block++) bits[block] &= ~other[block];
    const set = new WordSet(2 * end);
    for (let block = 0; block < end; block++) set.append(block, bits[block]);
    return set;
  }

  /** Creates a set from word numbers, which must be in ascending order. */
  static of(words: readonly number[]): WordSet {
    const set = new WordSet(0);
    for (let index = 0, bits = 0; index < words.length; index++) {
      bits |= 1 << words[index];
      if (index + 1 < words.length && words[index + 1] >>> 5 === words[index] >>> 5) continue;
      set.append(words[index] >>> 5, bits);
      bits = 0;
    }
    return set;
  }

  /** Returns the intersection with `other`, or the difference if `wanted` is false. */
  within(other: Bitset, wanted = true): WordSet {
    const { blocks, end } = this;
    const set = new WordSet(end);
    const flip = wanted ? 0 : -1;
    for (let index = 0; index < end; index += 2)
      set.append(blocks[index], blocks[index + 1] & (other[blocks[index]] ^ flip));
    return set;
  }

  /** Returns `within(other).size` without allocating the set. */
  countWithin(other: Bitset): number {
    const { blocks, end } = this;
    let count = 0;
    for (let index = 0; index < end; index += 2) count += countBits(blocks[index + 1] & other[blocks[index]]);
    return count;
  }

  without(other: WordSet): WordSet {
    const { blocks, end } = this;
    const set = new WordSet(end);
    for (let index = 0, twin = 0; index < end; index += 2) {
      while (twin < other.end && other.blocks[twin] < blocks[index]) twin += 2;
      const taken = twin < other.end && other.blocks[twin] === blocks[index] ? other.blocks[twin + 1] : 0;
      set.append(blocks[index], blocks[index + 1] & ~taken);
    }
    return set;
  }

  /** Returns the words for which `values[word]` equals `value`. */
  withValue(values: ArrayLike<number>, value: number): WordSet {
    const { blocks, end } = this;
    const set = new WordSet(end);
    for (let index = 0; index < end; index += 2) {
      let kept = 0;
      for (let rest = blocks[index + 1]; rest !== 0; rest ^= rest & -rest) {
        kept |= rest & -rest & -Number(values[lowestWord(blocks[index], rest)] === value);
      }
      set.append(blocks[index], kept);
    }
    return set;
  }

  /** Increments `counts[values[word]]` for each word that is also in `other`. Returns the values whose count was 0. */
  tally(other: Bitset, values: ArrayLike<number>, counts: Int32Array): number[] {
    const { blocks, end } = this;
    const found: number[] = [];
    for (let index = 0; index < end; index += 2) {
      for (let rest = blocks[index + 1] & other[blocks[index]]; rest !== 0; rest ^= rest & -rest) {
        const value = values[lowestWord(blocks[index], rest)];
        if (counts[value]++ === 0) found.push(value);
      }
    }
    return found;
  }

  /** Two sets have the same fingerprint only if they have the same words. */
  fingerprint(): string {
    const { blocks, end } = this;
    let text = '';
    for (let index = 0; index < end; index += 2) {
      text += String.fromCharCode(blocks[index], blocks[index + 1] & 0xffff, blocks[index + 1] >>> 16);
    }
    return text;
  }

  find(test: (word: number) => boolean): number | undefined {
    const { blocks, end } = this;
    for (let index = 0; index < end; index += 2) {
      for (let rest = blocks[index + 1]; rest !== 0; rest ^= rest & -rest) {
        if (test(lowestWord(blocks[index], rest))) return lowestWord(blocks[index], rest);
      }
    }
    return undefined;
  }

  filter(test: (word: number) => boolean): WordSet {
    return WordSet.of(this.toArray().filter(test));
  }

  /** Returns the word numbers in ascending order. */
  toArray(): number[] {
    const { blocks, end } = this;
    const words: number[] = new Array(this.size);
    for (let index = 0, next = 0; index < end; index += 2) {
      for (let rest = blocks[index + 1]; rest !== 0; rest ^= rest & -rest)
        words[next++] = lowestWord(blocks[index], rest);
    }
    return words;
  }

  /** Returns the word at a zero-based position in the set. */
  at(rank: number): number {
    const { blocks, end } = this;
    for (let index = 0, before = rank; index < end; index += 2) {
      let rest = blocks[index + 1];
      const count = countBits(rest);
      if (before < count) {
        for (; before > 0; before--) rest ^= rest & -rest;
        return lowestWord(blocks[index], rest);
      }
      before -= count;
    }
    throw new RangeError(`A set of ${this.size} words has none at ${rank}.`);
  }

  private append(block: number, bits: number): void {
    if (bits === 0) return;
    this.blocks[this.end++] = block;
    this.blocks[this.end++] = bits;
    this.size += countBits(bits);
  }
}

function lowestWord(block: number, bits: number): number {
  return (block << 5) | (31 - Math.clz32(bits & -bits));
}

function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
