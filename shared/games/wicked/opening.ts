// An opening is a position that is made by playing a few of one word's keys for free.
import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import type { WordSet } from '../../words/word-set';
import { openGame } from '../hangman/play';
import { Split } from '../hangman/split';
import type { HangmanState } from '../hangman/state';
import { MAX_CANDIDATES_SHOWN } from '../hangman/view';
import type { DailyProposal } from '../rules';
import { findPar } from './par';

/** With fewer candidates than this, a daily is over too soon. */
const MIN_CANDIDATES = 8;
const SPARE_MISSES = 5;

interface Position {
  readonly pattern: string;
  readonly given: readonly string[];
  readonly words: WordSet;
}

/** Plays one of a word's keys for free, unless that would spell the word. */
export function withFreeKey(game: HangmanState, word: number, bucket: Bucket): HangmanState {
  const keys = bucket.keysIn(word);
  if (keys.length === 1) return game;
  const { pattern, given } = withKey(keys[word % keys.length], blankPosition(word, bucket), word, bucket);
  return { ...game, pattern, opening: { pattern, given } };
}

/** Proposes each position around a word whose candidates can all be shown. Each of its keys gets a turn to go first. */
export function proposeOpenings(bucket: Bucket, word: number): DailyProposal<HangmanState>[] {
  const positions = bucket.keysIn(word).flatMap((_, turn) => positionsOnTheWayTo(word, word + turn, bucket));
  return [...positions, lastResort(positions[positions.length - 1], word, bucket)]
    .filter(({ words }) => words.size <= MAX_CANDIDATES_SHOWN)
    .map((position) => ({
      identity: position.pattern,
      shortfall: Math.max(0, MIN_CANDIDATES - position.words.size),
      build: () => dailyAt(position, bucket),
    }));
}

/** Returns the blank position, and then the one after each of a word's keys but the last. `order` shuffles the keys. */
function positionsOnTheWayTo(word: number, order: number, bucket: Bucket): Position[] {
  let last = blankPosition(word, bucket);
  const positions = [last];
  for (const keys = bucket.keysIn(word); keys.length > 1 && last.words.size > 1; ) {
    const [key] = keys.splice(order % keys.length, 1);
    last = withKey(key, last, word, bucket);
    positions.push(last);
  }
  return positions;
}

/** In a list such as an alphabet, a word's own keys leave too many candidates, so keys that it lacks are given too. */
function lastResort(position: Position, word: number, bucket: Bucket): Position {
  const lacked = bucket.keys.filter((_, keyNumber) => !bucket.holds(word, keyNumber));
  return lacked.reduce((last, key) => {
    const next = last.words.size >= MIN_CANDIDATES ? withKey(key, last, word, bucket) : last;
    return next.words.size < last.words.size ? next : last;
  }, position);
}

/** Spaces and punctuation show from the start. */
function blankPosition(word: number, bucket: Bucket): Position {
  return withKey(NOT_A_LETTER, { pattern: BLANK.repeat(bucket.length), given: [], words: bucket.words }, word, bucket);
}

function withKey(key: string, { pattern, given, words }: Position, word: number, bucket: Bucket): Position {
  const split = new Split(bucket, words, key);
  return {
    pattern: split.patternOf(split.groupOf([word]), pattern),
    given: key === NOT_A_LETTER ? given : [...given, key],
    words: split.wordsLike(word),
  };
}

function dailyAt({ pattern, given, words }: Position, bucket: Bucket): HangmanState | undefined {
  const par = findPar(words, bucket);
  if (!par) return undefined;
  const { keys } = bucket;
  const parLine = par.line.filter((key) => !given.includes(key)).join('');
  const opening = { pattern, given: keys.filter((key) => given.includes(key)), par: par.misses, parLine };
  return { ...openGame(bucket, par.misses + SPARE_MISSES), pattern, opening };
}
