import { accept, type Outcome, refuse } from '../../outcome';
import { pickWeighted, type Random } from '../../random';
import type { LengthCount } from '../../words/catalogue';
import type { Options } from '../types';
import { CRISS_CROSS_LENGTHS } from './slices';
import { LENGTHS_BY_DIFFICULTY, PLAYABLE_WORD } from './words';

/** Weighted so that each playable word of the allowed lengths is as likely as any other. */
export function chooseLength(counts: readonly LengthCount[], options: Options, random: Random): Outcome<number> {
  const { length, difficulty } = options;
  if (length !== undefined && difficulty !== undefined) {
    return refuse('invalid_request', 'Give "length" or "difficulty", not both.');
  }
  if (length !== undefined && !CRISS_CROSS_LENGTHS.includes(length)) {
    return refuse('invalid_request', '"length" must be from 6 to 9 in criss-cross.');
  }
  const wanted = length === undefined ? LENGTHS_BY_DIFFICULTY[difficulty ?? 'fixed'] : [length];
  const playable = counts.filter((count) => count.crissCrossWords > 0);
  const fitting = playable.filter((count) => wanted.includes(count.length));
  if (fitting.length > 0) return accept(pickWeighted(fitting, (count) => count.crissCrossWords, random).length);
  const there = playable.map((count) => count.length).join(', ');
  return refuse(
    'no_word_of_length',
    `Criss-Cross needs a word of ${PLAYABLE_WORD}, and the list has none of length ${wanted.join(' or ')}. ` +
      (there ? `Its playable lengths are ${there}.` : 'Choose another list.'),
  );
}
