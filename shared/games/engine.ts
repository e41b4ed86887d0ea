// The engine plays, shows and reviews a game of any mode, so callers never branch on the mode. It does no I/O.
import { accept, type Outcome, refuse } from '../outcome';
import type { Random } from '../random';
import { alphabetOf } from '../words/alphabet';
import type { Bucket } from '../words/bucket';
import { withEntryBlanked } from '../words/clue';
import { lengthOf } from '../words/text';
import { type GameOf, type Mode, RULES, type ViewOf } from './registry';
import type { CommonState, Measure, Move, TableFields } from './rules';
import type { Game, Review } from './types';

/** The extra `mode` field lets TypeScript infer `M` from the game that is passed in. */
type GameIn<M extends Mode> = GameOf<M> & { readonly mode: M };

/** Returns a new game with the move played. A mode that draws no word needs the bucket that the game started with. */
export function playMove<M extends Mode>(
  game: GameIn<M>,
  move: Move,
  bucket: Bucket | undefined,
  random: Random,
): Outcome<GameOf<M>> {
  if (game.status !== 'playing') return refuse('game_over', 'This game is over. Start a new one.');
  const rules = RULES[game.mode];
  const merged = (played: Outcome<CommonState>): Outcome<GameOf<M>> =>
    played.ok ? accept({ ...game, ...played.value }) : played;
  if (move.kind !== 'guess') return merged(rules[move.kind](game, bucket, random));
  const guess = rules.readGuess(game, move.guess);
  return guess.ok ? merged(rules.guess(game, guess.value, bucket, random)) : guess;
}

export function needsBucket(game: Game): boolean {
  return game.status === 'playing' && RULES[game.mode].movesNeedList;
}

/**
 * Returns everything that a player may see. Only this function decides when the word is shown. The fields
 * `candidates` and `debug` are computed from the bucket, and `debug` lists at most the `maxGroups` largest groups.
 */
export function viewGame<M extends Mode>(game: GameIn<M>, bucket?: Bucket, maxGroups = Infinity): ViewOf<M> {
  return {
    mode: game.mode,
    length: lengthOf(game.word ?? ''),
    alphabet: alphabetOf(game.language).keys,
    ...RULES[game.mode].view(game, bucket, maxGroups),
    language: game.language,
    status: game.status,
    turn: turnOf(game),
    ...(game.level && { level: game.level }),
    ...(game.clue !== undefined && { clue: clueShown(game, game.clue) }),
    ...(game.status !== 'playing' && { word: game.word, ...aboutWord(game) }),
  };
}

export function viewNeedsBucket<M extends Mode>(game: GameIn<M>): boolean {
  return RULES[game.mode].viewNeedsList?.(game) ?? false;
}

function clueShown({ status, word, language }: CommonState, clue: string): string {
  return status === 'playing' && word ? withEntryBlanked(clue, word, language) : clue;
}

function aboutWord({ spelling, clue, meaning = clue }: CommonState): { spelling?: string; meaning?: string } {
  return { ...(spelling && { spelling }), ...(meaning !== undefined && { meaning }) };
}

/** A game's turn is the number of moves accepted so far. */
function turnOf(game: CommonState): number {
  return game.guesses.length + (game.resigned ? 1 : 0);
}

/** Returns true if the same move was already played at that turn, which means that the request is a retry. */
export function wasPlayed<M extends Mode>(game: GameIn<M>, turn: number, move: Move): boolean {
  if (turn >= turnOf(game)) return false;
  if (turn === game.guesses.length) return move.kind === 'resign';
  const played = game.guesses[turn];
  if (game.hints?.includes(played)) return move.kind === 'hint';
  if (move.kind !== 'guess') return false;
  const guess = RULES[game.mode].readGuess({ ...game, guesses: game.guesses.slice(0, turn) }, move.guess);
  return guess.ok && guess.value === played;
}

/** Returns the game's misses or its score, whichever its mode is measured by. */
export function resultOf<M extends Mode>(game: GameIn<M>): { measure: Measure; value: number } {
  const rules = RULES[game.mode];
  return { measure: rules.measure, value: rules.result(game) };
}

/** A game's progress is what a room's table shows of it. */
export type Progress = Pick<CommonState, 'status' | 'resigned'> & Partial<Record<Measure, number>> & TableFields;

export function progressOf<M extends Mode>(game: GameIn<M>): Progress {
  const { measure, value } = resultOf(game);
  return { status: game.status, resigned: game.resigned, [measure]: value, ...RULES[game.mode].tableFields?.(game) };
}

/** Returns what tells one daily from another: its opening pattern if it has one, or else its word. */
export function identityOf({ opening, word }: CommonState): string {
  return opening?.pattern ?? word ?? '';
}

/** Reviews a finished game. If the bucket contains the word, each move also gets word counts and the best guess. */
export function reviewGame<M extends Mode>(game: GameIn<M>, bucket: Bucket | undefined): Outcome<Review> {
  const { mode, status, word } = game;
  if (status === 'playing' || !word) {
    return refuse('game_not_over', 'Finish or resign the game before asking for its review.');
  }
  const play = RULES[game.mode].review(game, bucket);
  return accept({ mode, status, word, ...aboutWord(game), ...play });
}
