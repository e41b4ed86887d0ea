import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import { codesOf } from '../../words/text';
import { type Answers, candidatesOf } from './candidates';
import { isLetterGuess } from './guess';
import { Split } from './split';
import type { HangmanState } from './state';
import { notSpeltBy } from './whole-word';

/** The words that a guess would leave, as the pattern that they would show. */
export interface DebugGroup {
  readonly pattern: string;
  readonly count: number;
}

export interface Debug {
  readonly wordsLeft: number;
  /** Those of the last guess, in rising order by Wicked's three rules. */
  readonly groups: readonly DebugGroup[];
  /** How many of the smallest groups a server cut off, past its limit. */
  readonly groupsLeftOut?: number;
}

/** A bucket caches the split of the last guess that was played on it, under that game's array of guesses. */
function newSplitCache(): { guesses?: readonly string[]; split?: Split } {
  return {};
}

/** A game is usually viewed right after its move, and splitting the words again would double the move's time. */
export function cacheSplitForDebug({ guesses }: HangmanState, split: Split): void {
  Object.assign(split.bucket.memoized(newSplitCache), { guesses, split });
}

/** What the opponent saw at the last guess. It is never stored: the guess is taken back and made again. */
export function debugOf(game: HangmanState, bucket: Bucket, maxGroups: number): Debug {
  const guess = game.guesses.at(-1);
  if (guess === undefined) return { wordsLeft: candidatesOf(game, bucket).size, groups: [] };
  const before = beforeLastGuess(game, bucket);

  if (isLetterGuess(guess)) {
    const cache = bucket.memoized(newSplitCache);
    const split =
      (cache.guesses === game.guesses && cache.split) || new Split(bucket, candidatesOf(before, bucket), guess);
    const groups = greatest(split.groups, maxGroups, (a, b) => split.compare(a, b)).map((group) => ({
      pattern: split.patternOf(group, before.pattern),
      count: group.count,
    }));
    const kept = groups.findLast(({ pattern }) => pattern === game.pattern);
    return { wordsLeft: kept?.count ?? candidatesOf(game, bucket).size, ...capped(groups, split.groups.length) };
  }

  const candidates = candidatesOf(before, bucket);
  const others = notSpeltBy(guess, candidates, bucket);
  const spelt = candidates.without(others).toArray();
  const groups = spelt.slice(-maxGroups).map((word) => ({ pattern: bucket.text(word), count: 1 }));
  if (others.size > 0) groups.push({ pattern: before.pattern, count: others.size });
  const all = spelt.length + Math.min(1, others.size);
  return { wordsLeft: Math.max(1, others.size), ...capped(groups.slice(-maxGroups), all) };
}

function beforeLastGuess({ pattern, guesses, status }: HangmanState, { keys, keyNumbers }: Bucket): Answers {
  const earlier = guesses.slice(0, -1);
  let before = '';
  for (const code of codesOf(pattern)) {
    const keyNumber = keyNumbers[code] ?? 0;
    const isNew =
      keyNumber !== 0 && (status === 'won' ? !earlier.includes(keys[keyNumber]) : keys[keyNumber] === guesses.at(-1));
    before += isNew ? BLANK : String.fromCodePoint(code);
  }
  return { pattern: before, guesses: earlier };
}

function capped(groups: DebugGroup[], all: number): Omit<Debug, 'wordsLeft'> {
  return all > groups.length ? { groups, groupsLeftOut: all - groups.length } : { groups };
}

/** The `most` greatest items in rising order, without sorting them all: a split can have half a million groups. */
function greatest<Item>(items: readonly Item[], limit: number, compare: (a: Item, b: Item) => number): Item[] {
  let kept: Item[] = [];
  let least: Item | undefined;
  for (const item of items) {
    if (least !== undefined && compare(item, least) < 0) continue;
    if (kept.push(item) < 2 * limit) continue;
    kept = kept.sort(compare).slice(-limit);
    [least] = kept;
  }
  return kept.sort(compare).slice(-limit);
}
