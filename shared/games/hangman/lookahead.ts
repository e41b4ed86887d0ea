import { type Words, wordsIn } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';
import { MISS } from '../../words/column';
import { zeros } from '../../words/numbers';
import { withReveal } from './candidates';
import { commonestKey } from './frequency';
import { type Choice, type Part, partsOf } from './groups';

/** Work is counted in words looked at, never by the clock, so a slow machine plays as well as a fast one. */
const WORK_PER_WORD_IN_BUCKET = 3;
const LEAST_WORK = 4000;
/** What a position costs before its first word. */
const WORK_PER_POSITION = 20;

interface Search {
  readonly bucket: Bucket;
  readonly guesses: string[];
  work: number;
}

/**
 * The groups with the worst case for a player who always guesses the commonest letter.
 * Promising groups are searched first, and those that the work does not reach are not chosen.
 */
export function costliestParts({ bucket, key, candidates, parts, guesses }: Choice): Part[] {
  const search: Search = {
    bucket,
    guesses: [...guesses, key],
    work: LEAST_WORK + WORK_PER_WORD_IN_BUCKET * bucket.size,
  };
  const words = wordsIn(candidates);
  let most = 0;
  let costliest: Part[] = [];
  for (const part of promisingFirst(parts)) {
    if (search.work <= 0) break;
    const misses = missesAfter(search, words, key, part, most - 1);
    if (misses > most) [most, costliest] = [misses, []];
    if (misses === most) costliest.push(part);
  }
  return costliest;
}

/** The misses that keeping this part can force. A result up to `toBeat` says only that it is no better. */
function missesAfter(search: Search, words: Words, key: string, part: Part, toBeat: number): number {
  const now = part.reveal === MISS ? 1 : 0;
  // Each later miss gives up at least one word.
  if (part.count === 1 || now + part.count - 1 <= toBeat) return now;
  return now + missesForced(search, withReveal(words, search.bucket, key, part.reveal), toBeat - now);
}

function missesForced(search: Search, words: Words, toBeat: number): number {
  const { bucket, guesses } = search;
  search.work -= WORK_PER_POSITION + words.length;
  const key = commonestKey(words, bucket, guesses);
  guesses.push(key);
  let most = 0;
  for (const part of promisingFirst(partsAmong(words, bucket, key))) {
    most = Math.max(most, missesAfter(search, words, key, part, Math.max(toBeat, most)));
    if (search.work <= 0) break;
  }
  guesses.pop();
  return most;
}

/** The search keeps its ever smaller sets as lists, where a bitset would cost a whole bucket's worth each. */
export function partsAmong(words: Words, bucket: Bucket, key: string): Part[] {
  const { reveals, samples } = bucket.column(key);
  const counts = zeros(samples.length);
  for (let index = 0; index < words.length; index++) counts[reveals[words[index]]]++;
  return partsOf(counts);
}

function promisingFirst(parts: readonly Part[]): Part[] {
  return [...parts].sort((a, b) => b.count - a.count);
}
