import { accept, type Outcome, refuse } from '../../outcome';
import { pickIndex, type Random } from '../../random';
import { NOT_A_LETTER } from '../../words/alphabet';
import type { Bucket } from '../../words/bucket';
import { BLANK } from '../../words/entry';
import type { Group } from '../../words/groups';
import type { WordSet } from '../../words/word-set';
import type { Move } from '../rules';
import { candidatesOf } from './candidates';
import { cacheSplitForDebug } from './debug';
import { commonestKey, countWordsPerKey, guessedKeys } from './frequency';
import { isLetterGuess } from './guess';
import { Split } from './split';
import { chancesLeft, type HangmanState, isWickedDaily, playedIn } from './state';
import { notSpeltBy } from './whole-word';

/** An opponent answers a guessed letter by choosing which group of candidate words to keep. */
export type Opponent = (split: Split, game: HangmanState, random: Random) => Group;

/** Wicked keeps the largest group. A miss with half of the words beats any hit, so the hits are then never grouped. */
export function keepLargest(split: Split): Group {
  if (split.miss && 2 * split.miss.count >= split.words.size) return split.miss;
  return split.groups.reduce((kept, group) => (split.compare(group, kept) > 0 ? group : kept));
}

/**
 * Creates a new game. All spaces and punctuation are revealed at once, as if they were one key played against Wicked.
 */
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

export function playHangman(
  game: HangmanState,
  move: Move,
  bucket: Bucket,
  opponent: Opponent,
  random: Random,
): Outcome<HangmanState> {
  if (move.kind === 'hint' && isWickedDaily(game)) {
    return refuse('no_hint', 'The Wicked daily has no hints, because a hint could beat par. Make a guess.');
  }
  if (move.kind === 'hint' && chancesLeft(game) === 1) {
    return refuse('no_hint', 'A hint costs a chance, and this is the last one. Make a guess.');
  }
  if (move.kind === 'guess' && playedIn(game).includes(move.guess)) {
    return refuse('already_guessed', `"${move.guess}" has been guessed already. Try another.`);
  }
  const candidates = candidatesOf(game, bucket);

  /** Ends the game, with a random one of the remaining words as its word. */
  function end(last: HangmanState, status: 'won' | 'lost', words: WordSet): HangmanState {
    const { text, spelling, clue, meaning = clue } = bucket.entry(words.at(pickIndex(words.size, random)));
    const pattern = status === 'won' ? text : last.pattern;
    return { ...last, status, pattern, word: text, ...(spelling && { spelling }), ...(meaning && { meaning }) };
  }

  /** A hint must reveal a letter, so the opponent may not choose the miss group for a hint. */
  function playKey(key: string, isHint: boolean): HangmanState {
    const split = new Split(bucket, candidates, key);
    const kept = opponent(isHint ? split.withoutMiss() : split, game, random);
    const hints = isHint ? [...game.hints, key] : game.hints;
    const pattern = split.patternOf(kept, game.pattern);
    const next = { ...game, pattern, guesses: [...game.guesses, key], hints };
    if (game.debug) cacheSplitForDebug(next, split);
    if (!pattern.includes(BLANK)) return end(next, 'won', split.wordsIn(kept));
    return kept.tiles === 0 && chancesLeft(next) <= 0 ? end(next, 'lost', split.wordsIn(kept)) : next;
  }

  /** A whole-word guess is wrong as long as any other candidate remains. */
  function playWord(guess: string): HangmanState {
    const others = notSpeltBy(guess, candidates, bucket);
    const next = { ...game, guesses: [...game.guesses, guess] };
    if (others.size === 0) return end(next, 'won', candidates);
    return chancesLeft(next) <= 0 ? end(next, 'lost', others) : next;
  }

  switch (move.kind) {
    case 'resign':
      return accept(end({ ...game, resigned: true }, 'lost', candidates));
    case 'hint': {
      const commonest = commonestKey(countWordsPerKey(candidates, bucket), guessedKeys(playedIn(game), bucket));
      return accept(playKey(bucket.keys[commonest], true));
    }
    case 'guess':
      return accept(isLetterGuess(move.guess) ? playKey(move.guess, false) : playWord(move.guess));
  }
}
