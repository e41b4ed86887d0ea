import { accept, type Outcome, refuse } from '../../outcome';
import { pick, type Random } from '../../random';
import type { Bucket } from '../../words/bucket';
import { codesOf } from '../../words/text';
import { WordSet } from '../../words/word-set';
import type { CountsByLength, Difficulty, Options } from '../rules';
import { CRISS_CROSS_LENGTHS } from './steps';

export const PLAYABLE_WORD = '6 to 9 letters from a to z, none repeated';

export const LENGTHS_BY_DIFFICULTY: Readonly<Record<Difficulty, readonly number[]>> = {
  fixed: [8],
  arbitrary: [6, 7, 8],
};
const CODE_OF_A = 'a'.charCodeAt(0);

function areDistinctLetters(codes: ArrayLike<number>, start: number, length: number): boolean {
  let seen = 0;
  for (let index = start; index < start + length; index++) {
    const letter = codes[index] - CODE_OF_A;
    if (!(letter >= 0 && letter < 26) || seen & (1 << letter)) return false;
    seen |= 1 << letter;
  }
  return true;
}

export function crissCrossWords({ words, cells, length }: Bucket): WordSet {
  if (!CRISS_CROSS_LENGTHS.includes(length)) return WordSet.of([]);
  return words.filter((word) => areDistinctLetters(cells, word * length, length));
}

export function lengthsFor(counts: CountsByLength, { length, difficulty }: Options): Outcome<number[]> {
  if (length !== undefined && difficulty !== undefined) {
    return refuse('invalid_request', 'Give "length" or "difficulty", not both.');
  }
  if (length !== undefined && !CRISS_CROSS_LENGTHS.includes(length)) {
    return refuse('invalid_request', '"length" must be from 6 to 9 in criss-cross.');
  }
  const wanted = length === undefined ? LENGTHS_BY_DIFFICULTY[difficulty ?? 'fixed'] : [length];
  const fitting = wanted.filter((each) => counts.has(each));
  if (fitting.length > 0) return accept(fitting);
  const there = [...counts.keys()].join(', ');
  return refuse(
    'no_word_of_length',
    `Criss-Cross needs a word of ${PLAYABLE_WORD}, and the list has none of length ${wanted.join(' or ')}. ` +
      (there ? `Its playable lengths are ${there}.` : 'Choose another list.'),
  );
}

/** Picks a word of 8 letters for "FIXED", or of 6 to 8 for "ARBITRARY". Anything else, or no word, gives undefined. */
export function selectWordAtRandom(
  choice: string,
  words: readonly string[],
  random: Random = Math.random,
): string | undefined {
  if (choice !== 'FIXED' && choice !== 'ARBITRARY') return undefined;
  const lengths = LENGTHS_BY_DIFFICULTY[choice === 'FIXED' ? 'fixed' : 'arbitrary'];
  const fitting = words.filter(
    (word) => lengths.includes(word.length) && areDistinctLetters(codesOf(word), 0, word.length),
  );
  return pick(fitting, random);
}
