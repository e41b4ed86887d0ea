import { accept, type Outcome, refuse } from '../../outcome';
import { pick, type Random } from '../../random';
import { NOT_A_LETTER } from '../../words/alphabet';
import { allBits, countReveals, wordsIn } from '../../words/bitset';
import type { Bucket } from '../../words/bucket';
import { MISS } from '../../words/column';
import { BLANK } from '../../words/entry';
import type { Group, HangmanGame, HangmanMode, Move } from '../types';
import { candidatesOf, isSpeltBy } from './candidates';
import { commonestKey } from './frequency';
import { type Choice, compareGroups, groupOf, keepLargest, type Opponent, partsOf, patternOf } from './groups';
import { isLetterGuess } from './guess';

/** The computer's answer to one guess. */
interface Answer {
  readonly guess: string;
  readonly hit: boolean;
  readonly kept: Group;
  /** Spelt out only for a debug game. */
  readonly groups: () => Group[];
}

export function chancesLeft(game: HangmanGame): number {
  return game.maxMisses - game.missed.length - game.hints.length;
}

/** Spaces and punctuation are shown by playing them as one key, under Wicked's rules. */
export function openGame(mode: HangmanMode, bucket: Bucket, maxMisses: number, debug = false): HangmanGame {
  if (!Number.isInteger(maxMisses) || maxMisses < 1)
    throw new RangeError('maxMisses must be a whole number from 1 up.');
  const split = { bucket, pattern: BLANK.repeat(bucket.length), key: NOT_A_LETTER };
  const parts = bucket.hasNonLetters
    ? partsOf(countReveals(allBits(bucket.size), bucket.column(NOT_A_LETTER)))
    : [{ reveal: MISS, count: bucket.size }];
  const { pattern, count } = groupOf(split, keepLargest({ ...split, parts }));
  return {
    mode,
    language: bucket.language,
    status: 'playing',
    pattern,
    maxMisses,
    guesses: [],
    missed: [],
    hints: [],
    debug: debug ? { wordsLeft: count, groups: [] } : undefined,
  };
}

export function playHangman(
  game: HangmanGame,
  move: Move,
  bucket: Bucket,
  opponent: Opponent,
  random: Random,
): Outcome<HangmanGame> {
  if (move.kind === 'resign') return accept(lose({ ...game, resigned: true }, bucket, random));
  if (move.kind === 'hint' && chancesLeft(game) === 1) {
    return refuse('no_hint', 'A hint costs a chance, and this is the last one. Make a guess.');
  }
  const guess = move.kind === 'guess' ? move.guess : undefined;
  if (guess !== undefined && game.guesses.includes(guess)) {
    return refuse('already_guessed', `"${guess}" has been guessed already. Try another.`);
  }
  const answer =
    guess === undefined || isLetterGuess(guess)
      ? answerKey(game, guess, bucket, opponent, random)
      : answerWord(game, guess, bucket, random);
  const next: HangmanGame = {
    ...game,
    pattern: answer.kept.pattern,
    guesses: [...game.guesses, answer.guess],
    missed: answer.hit ? game.missed : [...game.missed, answer.guess],
    hints: move.kind === 'hint' ? [...game.hints, answer.guess] : game.hints,
    debug: game.debug && { wordsLeft: answer.kept.count, groups: answer.groups().sort(compareGroups) },
  };
  if (!next.pattern.includes(BLANK)) return accept({ ...next, status: 'won', word: next.pattern });
  return accept(chancesLeft(next) === 0 ? lose(next, bucket, random) : next);
}

/** Without a guess this is a hint: it plays the commonest key, and the opponent may not miss it. */
function answerKey(
  game: HangmanGame,
  guess: string | undefined,
  bucket: Bucket,
  opponent: Opponent,
  random: Random,
): Answer {
  const { pattern, guesses } = game;
  const candidates = candidatesOf(game, bucket);
  const key = guess ?? commonestKey(wordsIn(candidates), bucket, guesses);
  const allParts = partsOf(countReveals(candidates, bucket.column(key)));
  const parts = guess === undefined ? allParts.filter((part) => part.reveal !== MISS) : allParts;
  const choice: Choice = { bucket, pattern, key, candidates, parts, guesses, chancesLeft: chancesLeft(game) };
  const kept = opponent(choice, random);
  return {
    guess: key,
    hit: kept.reveal !== MISS,
    kept: { pattern: patternOf(choice, kept), count: kept.count },
    groups: () => allParts.map((part) => groupOf(choice, part)),
  };
}

/** A whole word is wrong for as long as any other word fits. */
function answerWord(game: HangmanGame, guess: string, bucket: Bucket, random: Random): Answer {
  const candidates = wordsIn(candidatesOf(game, bucket));
  const spelt = Array.from(candidates.filter(isSpeltBy(guess, bucket, true)), (word) => ({
    pattern: bucket.text(word),
    count: 1,
  }));
  const others = { pattern: game.pattern, count: candidates.length - spelt.length };
  if (others.count === 0) return { guess, hit: true, kept: pick(spelt, random), groups: () => spelt };
  return { guess, hit: false, kept: others, groups: () => [...spelt, others] };
}

function lose(game: HangmanGame, bucket: Bucket, random: Random): HangmanGame {
  return { ...game, status: 'lost', word: bucket.text(pick(wordsIn(candidatesOf(game, bucket)), random)) };
}
