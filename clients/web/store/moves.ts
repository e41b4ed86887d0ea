// A game's outbox, as pure functions. A move is saved with its turn before it is sent, and stays saved until the
// answer comes. The turn makes a move idempotent, so any tab may send it again after any failure.
import type { GameAnswer, Group, Move } from '../../http';
import type { Failure } from './failure';

export type WaitingMove = Move & { readonly id: string; readonly turn: number };

/** The groups into which one guess divided the words. The API gives only the last guess's groups, so the page keeps them. */
export interface GuessGroups {
  readonly turn: number;
  readonly guess: string;
  readonly pattern: string;
  readonly wordsLeft: number;
  /** The largest few groups and the one that was kept, in rising order of size. */
  readonly groups: readonly Group[];
  readonly groupsLeftOut?: number;
}

export interface SavedGame {
  readonly id: string;
  readonly address: string;
  readonly onDevice?: boolean;
  readonly openedAt: number;
  /** The game as last seen. One that was migrated from format 1 has none until it is opened. */
  readonly game?: GameAnswer;
  /** True if the game was migrated from format 1, where it was the one on the board. */
  readonly wasOnBoard?: boolean;
  /** True if the backend did not know the game when it was last asked. It is kept in case the backend finds it. */
  readonly isMissing?: boolean;
  readonly waiting: readonly WaitingMove[];
  /** The moves that were refused. They are shown until the player has seen them and moves again. */
  readonly unplayed: readonly { readonly move: WaitingMove; readonly why: Failure }[];
  readonly splits: readonly GuessGroups[];
}

const GROUPS_KEPT = 5;

export function isInProgress({ game, isMissing, wasOnBoard = false }: SavedGame): boolean {
  return !isMissing && (game ? game.status === 'playing' : wasOnBoard);
}

export function isOver({ game }: SavedGame): boolean {
  return game !== undefined && game.status !== 'playing';
}

export function guessOf(move: Move): string | undefined {
  return move.kind === 'guess' ? move.guess : undefined;
}

export function isSameMove(one: Move, other: Move): boolean {
  return one.kind === other.kind && guessOf(one) === guessOf(other);
}

function nextTurn({ game, waiting }: SavedGame): number {
  return waiting.length > 0 ? waiting[waiting.length - 1].turn + 1 : (game?.turn ?? 0);
}

/**
 * Adds a move to the outbox, unless another tab has moved since `shown`, which is the game that the player saw.
 * No move can follow giving up.
 */
export function withMove(saved: SavedGame, shown: SavedGame, move: Move, id: string): SavedGame {
  if (saved.waiting.some((other) => other.kind === 'resign' || isSameMove(other, move))) return saved;
  const unplayed = saved.unplayed.filter((one) => !shown.unplayed.some((seen) => seen.move.id === one.move.id));
  const added = { ...move, id, turn: nextTurn(shown) };
  return added.turn === nextTurn(saved)
    ? { ...saved, unplayed, waiting: [...saved.waiting, added] }
    : { ...saved, unplayed: [...unplayed, { move: added, why: { code: 'stale_turn', message: '' } }] };
}

export function withPlayed(saved: SavedGame, move: WaitingMove): SavedGame {
  return { ...saved, waiting: saved.waiting.filter(({ id }) => id !== move.id) };
}

export function withRefused(saved: SavedGame, move: WaitingMove, why: Failure): SavedGame {
  const { waiting, unplayed } = saved;
  const position = waiting.findIndex(({ id, turn }) => id === move.id && turn === move.turn);
  // Another tab may have sent the same move, and had its answer first.
  if (position < 0) return saved;
  // If the game has moved on, the later moves are refused too. If not, each of them takes an earlier turn.
  const end = why.code === 'stale_turn' || why.code === 'game_over' ? waiting.length : position + 1;
  const later = waiting.slice(end).map((other) => ({ ...other, turn: Math.max(move.turn, other.turn - 1) }));
  return {
    ...saved,
    unplayed: [...unplayed, ...waiting.slice(position, end).map((refused) => ({ move: refused, why }))],
    waiting: [...waiting.slice(0, position), ...later],
  };
}

/** Answers can arrive out of order, so one that is older than the saved game is ignored. */
export function withAnswer(saved: SavedGame, game: GameAnswer | undefined): SavedGame {
  if (!game || (saved.game && saved.game.turn > game.turn)) return saved;
  if (!('debug' in game) || !game.debug?.groups.length) return { ...saved, game };

  const { pattern, guesses, debug } = game;
  const groups = debug.groups.filter(
    (group, rank) => rank >= debug.groups.length - GROUPS_KEPT || group.pattern === pattern,
  );
  const groupsLeftOut = (debug.groupsLeftOut ?? 0) + debug.groups.length - groups.length;
  const turn = guesses.length;
  const split = { turn, guess: guesses[turn - 1], pattern, wordsLeft: debug.wordsLeft, groups, groupsLeftOut };
  return {
    ...saved,
    game: { ...game, debug: { ...debug, groups, groupsLeftOut } },
    splits: [...saved.splits.filter((earlier) => earlier.turn < turn), split],
  };
}
