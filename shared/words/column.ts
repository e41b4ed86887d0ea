import { type Numbers, narrowed } from './numbers';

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

/** `characters` are those that the key reveals: "eéê" for a French e. */
export function buildColumn(cells: Numbers, length: number, characters: string): Column {
  const size = cells.length / length;
  const classes = new Int32Array(size);
  let classCount = 1;
  let splitInto = new Int32Array(0);
  // Each pass parts the words that have one character at one position from the rest of their class.
  for (const character of characters) {
    const code = character.codePointAt(0) as number;
    for (let position = 0; position < length; position++) {
      if (splitInto.length < classCount) splitInto = new Int32Array(2 * classCount);
      classCount = split(cells, length, position, code, classes, splitInto, classCount);
    }
  }
  return renumber(classes, classCount);
}

function split(
  cells: Numbers,
  length: number,
  position: number,
  code: number,
  classes: Int32Array,
  splitInto: Int32Array,
  firstNewClass: number,
): number {
  let classCount = firstNewClass;
  for (let word = 0, cell = position; word < classes.length; word++, cell += length) {
    if (cells[cell] !== code) continue;
    const old = classes[word];
    if (splitInto[old] < firstNewClass) splitInto[old] = classCount++;
    classes[word] = splitInto[old];
  }
  return classCount;
}

/** Drops the classes that were split until nothing was left of them. */
function renumber(classes: Int32Array, classCount: number): Column {
  const revealOfClass = new Int32Array(classCount);
  const samples = [0];
  const holders = new Int32Array(Math.ceil(classes.length / 32));
  for (let word = 0; word < classes.length; word++) {
    const wordClass = classes[word];
    if (wordClass === MISS) continue;
    if (revealOfClass[wordClass] === MISS) revealOfClass[wordClass] = samples.push(word) - 1;
    classes[word] = revealOfClass[wordClass];
    holders[word >>> 5] |= 1 << word;
  }
  return { reveals: narrowed(classes, samples.length - 1), samples: new Int32Array(samples), holders };
}
