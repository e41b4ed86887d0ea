import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import { codesOf } from '../../words/text';
import { type Answers, candidatesOf } from './candidates';
import type { Debug, DebugGroup } from './fields';
import { Split } from './split';
import { type HangmanState, isLetterGuess, playedIn } from './state';
import { notSpeltBy } from './whole-word';

/** Each bucket caches the split of its latest guess. The cache key is the identity of that game's `guesses` array. */
function newSplitCache(): { guesses?: readonly string[]; split?: Split } {
  return {};
}

/** A game is usually viewed right after its move, and splitting the words again would double the move's time. */
export function cacheSplitForDebug({ guesses }: HangmanState, split: Split): void {
  Object.assign(split.bucket.memoized(newSplitCache), { guesses, split });
}

/** Returns the groups that the opponent chose from at the last guess. They are not stored, so the guess is replayed. */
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

function beforeLastGuess(game: HangmanState, { keys, keyNumbers }: Bucket): Answers {
  const { pattern, guesses, status } = game;
  const earlier = playedIn(game).slice(0, -1);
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

/** Returns the `limit` greatest items in ascending order. A full sort would be too slow for half a million groups. */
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
