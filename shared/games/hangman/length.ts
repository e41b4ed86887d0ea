import { accept, type Outcome, refuse } from '../../outcome';
import { pickWeighted, type Random } from '../../random';
import { type LengthCount, noWordOfLength } from '../../words/catalogue';
import type { Options } from '../types';

const SHORTEST_GOOD = 4;
const LONGEST_GOOD = 12;
/** With fewer words than this a list is a themed one, and each of its entries should get its turn. */
const ENOUGH_TO_BE_CHOOSY = 1000;

export function chooseLength(counts: readonly LengthCount[], { length }: Options, random: Random): Outcome<number> {
  if (length !== undefined) {
    const lengths = counts.map((count) => count.length);
    return lengths.includes(length) ? accept(length) : refuse('no_word_of_length', noWordOfLength(length, lengths));
  }
  const good = counts.filter((count) => count.length >= SHORTEST_GOOD && count.length <= LONGEST_GOOD);
  const choosy = good.reduce((sum, count) => sum + count.words, 0) >= ENOUGH_TO_BE_CHOOSY;
  return accept(pickWeighted(choosy ? good : counts, (count) => count.words, random).length);
}
