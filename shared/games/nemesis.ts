import { pickWeighted, type Random } from '../random';
import type { Bucket, Group } from '../words/bucket';
import { BLANK } from '../words/entry';
import { partition } from '../words/reveals';
import { findKeyRows, type KeyRows } from '../words/tables';
import { commonestKey, guessedKeys } from './hangman/frequency';
import { keepLargest, movesAgainst } from './hangman/play';
import type { Split } from './hangman/split';
import { chancesLeft, type HangmanState } from './hangman/state';
import { ADVERSARIAL_RULES } from './hangman/variant';

/** The search's budget is counted in words examined, not in time, so a slow machine plays as well as a fast one. */
const WORK_PER_WORD_IN_BUCKET = 1.5;
const MIN_WORK = 30_000;
/** Each position that is searched costs this much of the budget, in addition to its words. */
const WORK_PER_POSITION = 20;
/** The budget is capped at this many characters, however large the bucket is. */
const MAX_CELLS = 5_000_000;

/** The search keeps its groups as arrays, because small arrays are faster to partition than bitsets. */
type Words = readonly number[];

interface Search extends KeyRows {
  readonly bucket: Bucket;
  readonly guessed: boolean[];
  readonly counts: Int32Array;
  work: number;
}

/** Nemesis picks no word at the start. At each guess it keeps the group that will cost the player the most misses. */
export const nemesis = { ...ADVERSARIAL_RULES, ...movesAgainst(keepCostliest) };

function keepCostliest(split: Split, game: HangmanState, random: Random): Group {
  const { bucket, words, key, miss } = split;
  if (miss && (chancesLeft(game) === 1 || miss.count === words.size)) return miss;
  const work = Math.min(MIN_WORK + WORK_PER_WORD_IN_BUCKET * bucket.size, MAX_CELLS / bucket.length);
  // On a huge list the first moves skip the search, so one of them has time to build its table.
  const keyRows = bucket.memoized(findKeyRows);
  if (words.size > work) return keepLargest(split);

  const guessed = guessedKeys([...game.guesses, key], bucket);
  const search = { bucket, ...keyRows, guessed, counts: new Int32Array(bucket.keys.length), work };
  const costliest = costliestGroups(search, words.toArray(), split.keyNumber).map((group) => split.groupOf(group));
  // Among equally costly groups, Nemesis avoids any group that would complete the word.
  const blanks = game.pattern.split(BLANK).length - 1;
  const unfinished = costliest.filter(({ tiles }) => tiles < blanks);
  // The pick is weighted by size, because a larger group lasts longer against players that the search does not model.
  return pickWeighted(unfinished.length > 0 ? unfinished : costliest, ({ count }) => count, random);
}

/**
 * Returns the groups that force the most misses from a player who always guesses the commonest letter. Larger groups
 * are searched first, and groups that the budget does not reach are never chosen.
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

/** Returns the most misses that keeping a group can force. Pruning makes a result up to `toBeat` inexact. */
function missesKeeping(search: Search, group: Words, keyNumber: number, toBeat: number): number {
  const now = search.bucket.holds(group[0], keyNumber) ? 0 : 1;
  // Each later miss removes at least one word, so the group's size bounds the misses that it can force.
  if (group.length === 1 || now + group.length - 1 <= toBeat) return now;
  return now + missesForced(search, group, toBeat - now);
}

/** Returns the most misses that can be forced when the player is about to guess among these words. */
function missesForced(search: Search, words: Words, toBeat: number): number {
  const { bucket, width, rows, guessed, counts } = search;
  search.work -= WORK_PER_POSITION + words.length;
  if (search.work <= 0) return 0;
  counts.fill(0);
  for (let index = 0; index < words.length; index++) {
    for (let slot = words[index] * width, end = slot + width; slot < end; slot++) counts[rows[slot]]++;
  }
  const keyNumber = commonestKey(counts, guessed);
  // The branch is pruned if neither the hits nor the miss have enough words to force more than `toBeat` misses.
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
