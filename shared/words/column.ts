import { type Numbers, narrowed, zeros } from './numbers';

/** The reveal of a word that lacks the key. */
export const MISS = 0;

/**
 * What one key does to each word of a bucket. Each distinct result (which characters show, and
 * where) has a number, its "reveal", so that grouping words is counting numbers.
 */
export interface Column {
  /** For each word, its reveal. */
  readonly reveals: Numbers;
  /** For each reveal, a word that has it. */
  readonly samples: Numbers;
  /** One bit for each word, set if it holds the key. */
  readonly holders: Int32Array;
}

/** `places` has one list for each position and each character of the key: the words with it there. */
export function buildColumn(size: number, places: readonly Int32Array[]): Column {
  const classes = zeros(size);
  const room = places.reduce((sum, words) => sum + words.length, 1);
  const splitInto = zeros(room);
  let classCount = 1;
  for (const words of places) classCount = split(words, classes, splitInto, classCount);

  // Some classes were split until nothing was left of them. The rest become the reveals.
  const revealOfClass = zeros(classCount);
  const column = { reveals: zeros(size), samples: [0], holders: zeros(Math.ceil(size / 32)) };
  for (const words of places) number(words, classes, revealOfClass, column);
  const { reveals, samples, holders } = column;
  return { reveals: narrowed(reveals, samples.length - 1), samples: new Int32Array(samples), holders };
}

/** Parts these words from the rest of their classes. Gives the new number of classes. */
function split(words: Int32Array, classes: Int32Array, splitInto: Int32Array, firstNewClass: number): number {
  let classCount = firstNewClass;
  for (let index = 0; index < words.length; index++) {
    const old = classes[words[index]];
    if (splitInto[old] < firstNewClass) splitInto[old] = classCount++;
    classes[words[index]] = splitInto[old];
  }
  return classCount;
}

function number(
  words: Int32Array,
  classes: Int32Array,
  revealOfClass: Int32Array,
  { reveals, samples, holders }: { reveals: Int32Array; samples: number[]; holders: Int32Array },
): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (revealOfClass[classes[word]] === MISS) revealOfClass[classes[word]] = samples.push(word) - 1;
    reveals[word] = revealOfClass[classes[word]];
    holders[word >>> 5] |= 1 << word;
  }
}
