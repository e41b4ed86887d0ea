// A game's outbox, as pure functions. A move is saved with its turn before it is sent, and stays saved until the
// answer comes. The turn makes a move idempotent, so any tab may send it again after any failure.
import type { GameAnswer, Group, Move } from '../../http';
import type { Failure } from './failure';

export type WaitingMove = Move & { readonly turn: number };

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
  readonly waiting: readonly WaitingMove[];
  /** The moves that were refused. They are shown until the player has seen them and moves again. */
  readonly unplayed: readonly { readonly move: Move; readonly why: Failure }[];
  readonly splits: readonly GuessGroups[];
}

const GROUPS_KEPT = 5;

export function isInProgress({ game, wasOnBoard = false }: SavedGame): boolean {
  return game ? game.status === 'playing' : wasOnBoard;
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

/** Adds a move to the outbox, unless another tab has moved since `shown`, which is the game that the player saw. */
export function withMove(saved: SavedGame, shown: SavedGame, move: Move): SavedGame {
  if (saved.waiting.some((other) => isSameMove(other, move))) return saved;
  const unplayed = JSON.stringify(saved.unplayed) === JSON.stringify(shown.unplayed) ? [] : saved.unplayed;
  const turn = nextTurn(shown);
  return turn === nextTurn(saved)
    ? { ...saved, unplayed, waiting: [...saved.waiting, { ...move, turn }] }
    : { ...saved, unplayed: [...unplayed, { move, why: { code: 'stale_turn', message: '' } }] };
}

/** Another tab may have sent the same move, and had its answer first. */
function isFirstWaiting({ waiting: [first] }: SavedGame, move: WaitingMove): boolean {
  return first?.turn === move.turn && isSameMove(first, move);
}

export function withPlayed(saved: SavedGame, move: WaitingMove): SavedGame {
  return isFirstWaiting(saved, move) ? { ...saved, waiting: saved.waiting.slice(1) } : saved;
}

export function withRefused(saved: SavedGame, move: WaitingMove, why: Failure): SavedGame {
  if (!isFirstWaiting(saved, move)) return saved;
  // If the game has moved on, the later moves are refused too. If not, each of them takes an earlier turn.
  const count = why.code === 'stale_turn' || why.code === 'game_over' ? saved.waiting.length : 1;
  return {
    ...saved,
    unplayed: [...saved.unplayed, ...saved.waiting.slice(0, count).map((refused) => ({ move: refused, why }))],
    waiting: saved.waiting.slice(count).map((later) => ({ ...later, turn: later.turn - 1 })),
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
