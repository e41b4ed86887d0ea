import { pickWeighted, type Random } from '../random';
import type { Bucket } from '../words/bucket';
import { BLANK } from '../words/entry';
import type { Group } from '../words/groups';
import { partition } from '../words/reveals';
import { commonestKey, countWordsPerKeyAmong, guessedKeys } from './hangman/frequency';
import { keepLargest } from './hangman/play';
import type { Split } from './hangman/split';
import { chancesLeft, type HangmanState } from './hangman/state';
import { type AdversarialRules, adversarialRules } from './hangman/variant';

/** Work is counted in words looked at, never by the clock, so a slow machine plays as well as a fast one. */
const WORK_PER_WORD_IN_BUCKET = 1.5;
const MIN_WORK = 30_000;
/** What a position costs before its first word. */
const WORK_PER_POSITION = 20;
/** However large the bucket, a search looks at no more characters than this. */
const MAX_CELLS = 5_000_000;

/** The search holds its ever smaller groups as plain lists, which are quicker to part than sets. */
type Words = readonly number[];

interface Search {
  readonly bucket: Bucket;
  readonly guessed: boolean[];
  readonly counts: Int32Array;
  work: number;
}

/** Never picks a word: each guess keeps the group that will cost the player the most misses. */
export const nemesis: AdversarialRules = adversarialRules(keepCostliest);

function keepCostliest(split: Split, game: HangmanState, random: Random): Group {
  const { bucket, words, key, miss } = split;
  if (miss && (chancesLeft(game) === 1 || miss.count === words.size)) return miss;
  const work = Math.min(MIN_WORK + WORK_PER_WORD_IN_BUCKET * bucket.size, MAX_CELLS / bucket.length);
  if (words.size > work) return keepLargest(split);

  const guessed = guessedKeys([...game.guesses, key], bucket);
  const search = { bucket, guessed, counts: new Int32Array(bucket.keys.length), work };
  const costliest = costliestGroups(search, words.toArray(), split.keyNumber).map((group) => split.groupOf(group));
  // Among equals, never the one that hands over the word.
  const blanks = game.pattern.split(BLANK).length - 1;
  const unfinished = costliest.filter(({ tiles }) => tiles < blanks);
  // Weighted by size: a larger group holds out longer against players that the search does not model.
  return pickWeighted(unfinished.length > 0 ? unfinished : costliest, ({ count }) => count, random);
}

/**
 * The groups with the worst case for a player who always guesses the commonest letter.
 * Larger groups are searched first, and those that the work does not reach are not chosen.
 */
function costliestGroups(search: Search, words: Words, keyNumber: number): Words[] {
  const groups = largestFirst(partition(words, search.bucket, keyNumber, 0));
  if (groups.length === 1) return groups;
  let maxMisses = 0;
  let costliest: Words[] = [];
  for (const group of groups) {
    if (search.work <= 0) break;
    const misses = missesKeeping(search, group, keyNumber, maxMisses - 1);
    if (misses > maxMisses) [maxMisses, costliest] = [misses, []];
    if (misses === maxMisses) costliest.push(group);
  }
  return costliest;
}

/** The most misses that keeping this group can force. A result up to `toBeat` says only that it is no better. */
function missesKeeping(search: Search, group: Words, keyNumber: number, toBeat: number): number {
  const now = search.bucket.holds(group[0], keyNumber) ? 0 : 1;
  // Each later miss gives up at least one word.
  if (group.length === 1 || now + group.length - 1 <= toBeat) return now;
  return now + missesForced(search, group, toBeat - now);
}

/** The same, for words on which the player is about to guess. */
function missesForced(search: Search, words: Words, toBeat: number): number {
  const { bucket, guessed, counts } = search;
  search.work -= WORK_PER_POSITION + words.length;
  if (search.work <= 0) return 0;
  const keyNumber = commonestKey(countWordsPerKeyAmong(words, bucket, counts), guessed);
  // If neither the hits nor the miss have words enough, they need not be parted.
  if (Math.max(counts[keyNumber] - 1, words.length - counts[keyNumber]) <= toBeat) return 0;
  guessed[keyNumber] = true;
  let maxMisses = 0;
  for (const group of largestFirst(partition(words, bucket, keyNumber, toBeat))) {
    maxMisses = Math.max(maxMisses, missesKeeping(search, group, keyNumber, Math.max(toBeat, maxMisses)));
  }
  guessed[keyNumber] = false;
  return maxMisses;
}

function largestFirst(groups: Words[]): Words[] {
  return groups.length < 2 ? groups : groups.sort((a, b) => b.length - a.length || a[0] - b[0]);
}
