// What can be done with a game once it has started. Callers never ask which mode it has.
import { accept, type Outcome, refuse } from '../outcome';
import type { Random } from '../random';
import type { Bucket } from '../words/bucket';
import { upgradeKeys } from './hangman/guess';
import { type GameOf, type Mode, RULES, type ViewOf } from './registry';
import type { CommonState, Measure, Move } from './rules';
import type { Game, Review } from './types';

/** Written so, a call infers the mode from the game that it is given. */
type GameIn<M extends Mode> = GameOf<M> & { readonly mode: M };

/** Gives the game after the move. Wicked and Nemesis need the bucket that the game started with. */
export function playMove<M extends Mode>(
  game: GameIn<M>,
  move: Move,
  bucket: Bucket | undefined,
  random: Random,
): Outcome<GameOf<M>> {
  if (game.status !== 'playing') return refuse('game_over', 'This game is over. Start a new one.');
  const rules = RULES[game.mode];
  const guess = move.kind === 'guess' ? rules.readGuess(game, move.guess) : undefined;
  if (guess && !guess.ok) return guess;
  const played = rules.play(game, guess ? { kind: 'guess', guess: guess.value } : move, bucket, random);
  return played.ok ? accept({ ...game, ...played.value }) : played;
}

export function needsBucket(game: Game): boolean {
  return game.status === 'playing' && RULES[game.mode].movesNeedList;
}

/**
 * All that a player may see. This is the one place that decides when the word is shown.
 * `debug` is worked out from the bucket, and keeps the `maxGroups` largest groups.
 */
export function viewGame<M extends Mode>(game: GameIn<M>, bucket?: Bucket, maxGroups = Infinity): ViewOf<M> {
  return {
    mode: game.mode,
    ...RULES[game.mode].view(game, bucket, maxGroups),
    language: game.language,
    status: game.status,
    turn: turnOf(game),
    ...(game.level && { level: game.level }),
    ...(game.clue !== undefined && { clue: game.clue }),
    ...(game.status !== 'playing' && { word: game.word, ...meaningOf(game) }),
  };
}

export function viewNeedsBucket(game: Game): boolean {
  return Boolean(game.debug) && RULES[game.mode].movesNeedList;
}

function meaningOf({ clue, meaning = clue }: CommonState): { meaning?: string } {
  return meaning === undefined ? {} : { meaning };
}

/** The number of moves accepted so far. */
export function turnOf(game: CommonState): number {
  return game.guesses.length + (game.resigned ? 1 : 0);
}

/** True if this very move was made at that turn, so that a request for it is a retry. */
export function wasPlayed<M extends Mode>(game: GameIn<M>, turn: number, move: Move): boolean {
  if (turn >= turnOf(game)) return false;
  if (turn === game.guesses.length) return move.kind === 'resign';
  const played = game.guesses[turn];
  if (game.hints?.includes(played)) return move.kind === 'hint';
  if (move.kind !== 'guess') return false;
  const guess = RULES[game.mode].readGuess({ ...game, guesses: game.guesses.slice(0, turn) }, move.guess);
  return guess.ok && guess.value === played;
}

/** The chances spent, or the points scored. */
export function resultOf<M extends Mode>(game: GameIn<M>): { measure: Measure; value: number } {
  const rules = RULES[game.mode];
  return { measure: rules.measure, value: rules.result(game) };
}

/** The word of a finished game. */
export function finalWord(game: CommonState): Outcome<string> {
  if (game.status !== 'playing' && game.word !== undefined) return accept(game.word);
  return refuse('game_not_over', 'Finish or resign the game before asking for its review.');
}

/** With a bucket that holds the word, each move also gets its counts and the best guess there was. */
export function reviewGame<M extends Mode>(game: GameIn<M>, bucket: Bucket | undefined): Outcome<Review> {
  const word = finalWord(game);
  if (!word.ok) return word;
  const moves = RULES[game.mode].review(game, bucket);
  return accept({ mode: game.mode, status: game.status, word: word.value, ...meaningOf(game), moves });
}

/** Format 1 stored `missed` and the debug groups, which are now worked out, and had other names for some keys. Any other game comes back as it is. */
export function upgradeGame(game: Game & { readonly missed?: unknown }): Game {
  if (!('pattern' in game) || game.missed === undefined) return game;
  const { missed: _, debug, ...rest } = game;
  return { ...upgradeKeys(rest), ...(debug && { debug: true }) };
}
