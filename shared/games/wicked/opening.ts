// A Wicked daily is an opening position. It is made by playing a few of one word's keys for free.
import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import type { WordSet } from '../../words/word-set';
import { commonestKey, countWordsPerKey, guessedKeys } from '../hangman/frequency';
import { keepLargest } from '../hangman/play';
import { Split } from '../hangman/split';
import type { HangmanState } from '../hangman/state';
import type { DailyProposal } from '../rules';
import { findPar, type Par } from './par';

const CANDIDATES = { fewest: 8, most: 30 };
const MAX_GIVEN_KEYS = 3;
/** Most positions have a flaw, so each word tries this many choices of keys. */
const VARIATIONS = 4;
const SPARE_MISSES = 5;
const WORK_PER_SEARCH = 60_000;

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

function blankPosition(word: number, bucket: Bucket): Position {
  return withKey(NOT_A_LETTER, { pattern: BLANK.repeat(bucket.length), given: [], words: bucket.words }, word, bucket);
}

export function proposeOpening(bucket: Bucket, word: number): DailyProposal<HangmanState> {
  let best = { positions: [] as Position[], flaws: Infinity };
  for (let variation = word; variation < word + VARIATIONS && best.flaws > 0; variation++) {
    const positions = positionsOf(word, variation, bucket);
    const flaws = flawsOf(positions[0], bucket);
    if (flaws < best.flaws) best = { positions, flaws };
  }
  const { positions, flaws } = best;
  return {
    identity: positions[0].pattern,
    flaws,
    build(budget) {
      // If a position needs too much work, one more key makes it smaller.
      for (const position of positions) {
        const search = { work: WORK_PER_SEARCH };
        const par = findPar(position.words, bucket, search);
        budget.work -= WORK_PER_SEARCH - search.work;
        if (par)
          return { game: gameAt(position, par, bucket), flaws: flawsOf(position, bucket) + Number(par.misses === 0) };
      }
      return undefined;
    },
  };
}

/** Returns the position to propose for a word, followed by those that each further key of the word would make. */
function positionsOf(word: number, variation: number, bucket: Bucket): Position[] {
  const keys = bucket.keysIn(word);
  let last = blankPosition(word, bucket);
  const all = [last];
  // The variation decides the order of the keys and how many are given, so that a list has many positions.
  for (const left = [...keys]; left.length > 1 && last.words.size > 1; ) {
    const [key] = left.splice(variation % left.length, 1);
    last = withKey(key, last, word, bucket);
    all.push(last);
  }
  const small = all.filter((position) => position.words.size <= CANDIDATES.most || position === last);
  const good = small.filter(({ given, words }) => given.length <= MAX_GIVEN_KEYS && words.size >= CANDIDATES.fewest);
  const choices = good.length > 0 ? good : small.filter(({ words }) => words.size > 1).slice(0, 2);
  return small.slice(choices.length > 0 ? Math.floor(variation / keys.length) % choices.length : 0);
}

function withKey(key: string, { pattern, given, words }: Position, word: number, bucket: Bucket): Position {
  const split = new Split(bucket, words, key);
  return {
    pattern: split.patternOf(split.groupOf([word]), pattern),
    given: key === NOT_A_LETTER ? given : [...given, key],
    words: split.wordsLike(word),
  };
}

function gameAt({ pattern, given }: Position, { misses: par, line }: Par, { language, keys }: Bucket): HangmanState {
  const parLine = line.filter((key) => !given.includes(key)).join('');
  const opening = { pattern, given: keys.filter((key) => given.includes(key)), par, parLine };
  return { language, status: 'playing', pattern, maxMisses: par + SPARE_MISSES, guesses: [], hints: [], opening };
}

function flawsOf(position: Position, bucket: Bucket): number {
  const { word, misses } = playGreedily(position, bucket);
  return [
    position.words.size < CANDIDATES.fewest,
    position.given.length > MAX_GIVEN_KEYS,
    bucket.labelOf(word) === 'hard',
    // Such a position is frustrating, and its par usually needs too much work.
    misses > SPARE_MISSES,
  ].filter(Boolean).length;
}

/** Returns how a player ends who always guesses the letter that is in the most candidates. */
function playGreedily(position: Position, bucket: Bucket): { word: number; misses: number } {
  const guessed = guessedKeys(position.given, bucket);
  let { words } = position;
  let misses = 0;
  while (words.size > 1) {
    const keyNumber = commonestKey(countWordsPerKey(words, bucket), guessed);
    guessed[keyNumber] = true;
    const split = new Split(bucket, words, bucket.keys[keyNumber]);
    const kept = keepLargest(split);
    if (kept.tiles === 0) misses++;
    words = split.wordsIn(kept);
  }
  return { word: words.at(0), misses };
}
