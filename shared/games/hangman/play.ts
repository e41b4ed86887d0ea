import { accept, refuse } from '../../outcome';
import { pickIndex, type Random } from '../../random';
import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket, Group } from '../../words/bucket';
import { bucketOfOne } from '../../words/build-bucket';
import { BLANK } from '../../words/entry';
import type { WordSet } from '../../words/word-set';
import type { CommonState, Rules, Status } from '../rules';
import { candidatesOf } from './candidates';
import { cacheSplitForDebug } from './debug';
import { commonestKey, countWordsPerKey, guessedKeys } from './frequency';
import { Split } from './split';
import { chancesLeft, type HangmanState, isLetterGuess, isWickedDaily, playedIn } from './state';
import { notSpeltBy } from './whole-word';

/** An opponent answers a guessed letter by choosing which group of candidate words to keep. */
export type Opponent = (split: Split, game: HangmanState, random: Random) => Group;

/** Wicked keeps the largest group. A miss with half of the words beats any hit, so the hits are then never grouped. */
export function keepLargest(split: Split): Group {
  if (split.miss && 2 * split.miss.count >= split.words.size) return split.miss;
  return split.groups.reduce((kept, group) => (split.compare(group, kept) > 0 ? group : kept));
}

/** A game that has a secret word is played on a bucket of that word alone, so it needs no list. */
export function wordsOf({ word, language }: Pick<CommonState, 'word' | 'language'>, bucket?: Bucket): Bucket {
  if (word !== undefined) return bucketOfOne({ text: word }, language);
  if (!bucket) throw new TypeError('A move in this mode needs the bucket that the game started with.');
  return bucket;
}

/** All spaces and punctuation are revealed at once, as if they were one key played against Wicked. */
export function openGame(bucket: Bucket, maxMisses: number, debug?: boolean): HangmanState {
  if (!Number.isInteger(maxMisses) || maxMisses < 1) {
    throw new RangeError('maxMisses must be a whole number from 1 up.');
  }
  const blanks = BLANK.repeat(bucket.length);
  const split = bucket.hasNonLetters ? new Split(bucket, bucket.words, NOT_A_LETTER) : undefined;
  const pattern = split?.patternOf(keepLargest(split), blanks) ?? blanks;
  const { language } = bucket;
  return { language, status: 'playing', pattern, maxMisses, guesses: [], hints: [], debug: debug || undefined };
}

export function movesAgainst(opponent: Opponent): Pick<Rules<HangmanState, unknown>, 'guess' | 'hint' | 'resign'> {
  return {
    guess(game, guess, list, random) {
      if (playedIn(game).includes(guess)) {
        return refuse('already_guessed', `"${guess}" has been guessed already. Try another.`);
      }
      const bucket = wordsOf(game, list);
      if (!isLetterGuess(guess)) return accept(afterWord(game, guess, bucket, random));
      const split = new Split(bucket, candidatesOf(game, bucket), guess);
      return accept(afterKey(game, split, opponent(split, game, random), random));
    },

    hint(game, list, random) {
      if (isWickedDaily(game)) {
        return refuse('no_hint', 'The Wicked daily has no hints, because a hint could beat par. Make a guess.');
      }
      if (chancesLeft(game) === 1) {
        return refuse('no_hint', 'A hint costs a chance, and this is the last one. Make a guess.');
      }
      const bucket = wordsOf(game, list);
      const words = candidatesOf(game, bucket);
      const key = bucket.keys[commonestKey(countWordsPerKey(words, bucket), guessedKeys(playedIn(game), bucket))];
      const split = new Split(bucket, words, key);
      // A hint must reveal a letter, so the opponent may not keep the words that lack it.
      const kept = opponent(split.withoutMiss(), game, random);
      return accept(afterKey({ ...game, hints: [...game.hints, key] }, split, kept, random));
    },

    resign(game, list, random) {
      const bucket = wordsOf(game, list);
      return accept(ended({ ...game, resigned: true }, 'lost', candidatesOf(game, bucket), bucket, random));
    },
  };
}

function afterKey(game: HangmanState, split: Split, kept: Group, random: Random): HangmanState {
  const pattern = split.patternOf(kept, game.pattern);
  const next = { ...game, pattern, guesses: [...game.guesses, split.key] };
  if (game.debug) cacheSplitForDebug(next, split);
  if (!pattern.includes(BLANK)) return ended(next, 'won', split.wordsIn(kept), split.bucket, random);
  const isLost = kept.tiles === 0 && chancesLeft(next) <= 0;
  return isLost ? ended(next, 'lost', split.wordsIn(kept), split.bucket, random) : next;
}

/** A whole-word guess is wrong as long as any other candidate remains. */
function afterWord(game: HangmanState, guess: string, bucket: Bucket, random: Random): HangmanState {
  const candidates = candidatesOf(game, bucket);
  const others = notSpeltBy(guess, candidates, bucket);
  const next = { ...game, guesses: [...game.guesses, guess] };
  if (others.size === 0) return ended(next, 'won', candidates, bucket, random);
  return chancesLeft(next) <= 0 ? ended(next, 'lost', others, bucket, random) : next;
}

/** Ends a game, with a random one of the remaining words as its word. */
function ended(game: HangmanState, status: Status, words: WordSet, bucket: Bucket, random: Random): HangmanState {
  const { text, spelling, clue, meaning = clue } = bucket.entry(words.at(pickIndex(words.size, random)));
  const pattern = status === 'won' ? text : game.pattern;
  return { ...game, status, pattern, word: text, ...(spelling && { spelling }), ...(meaning && { meaning }) };
}
