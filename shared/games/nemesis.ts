import { pickWeighted, type Random } from '../random';
import { MISS } from '../words/column';
import { BLANK } from '../words/entry';
import { type Choice, type Part, patternOf } from './hangman/groups';
import { costliestParts } from './hangman/lookahead';
import { dodgingRules } from './hangman/rules';
import type { HangmanGame, Rules } from './types';

function keepCostliest(choice: Choice, random: Random): Part {
  const { parts, chancesLeft } = choice;
  if (parts.length === 1) return parts[0];
  const miss = parts.find((part) => part.reveal === MISS);
  if (miss && chancesLeft === 1) return miss;
  const costliest = costliestParts(choice);
  // Among equals, never the one that hands over the word.
  const unfinished = costliest.filter((part) => patternOf(choice, part).includes(BLANK));
  // Weighted by size: a larger group holds out longer against players that the search does not model.
  return pickWeighted(unfinished.length > 0 ? unfinished : costliest, (part) => part.count, random);
}

/** Never picks a word: each guess keeps the group that will cost the player the most misses. */
export const nemesis: Rules<HangmanGame> = dodgingRules('nemesis', keepCostliest);
