import type { VNode } from 'preact';
import type { GameAnswer, Move } from '../../http';
import type { GameView } from '../games/live-games';

/** A board is given only its game and a way to move, so it knows nothing of the network. */
export interface BoardProps<Game extends GameAnswer> extends GameView {
  readonly game: Game;
  readonly play: (move: Move) => void;
  /** What the player has typed and not yet played. It is saved with the game. */
  readonly draft: string;
  readonly editDraft: (edit: (draft: string) => string) => void;
  /** True until the player has finished a game of this mode. */
  readonly isNewcomer: boolean;
  readonly isAlphabetical: boolean;
  readonly setAlphabetical: (isAlphabetical: boolean) => void;
}

/** All that the shared views need in order to show one kind of game. */
export interface Board<Game extends GameAnswer> {
  /** The puzzle in a `.field`, and under it the keys and the controls while the game is played. */
  readonly Puzzle: (props: BoardProps<Game>) => VNode;
  /** The lesson stands beside an unfinished game on a wide screen, unless `aside` gives something to take its place. */
  readonly Lesson: (props: { game: Game }) => VNode;
  readonly aside?: (props: BoardProps<Game>) => VNode | undefined;
  /** What a screen reader says of a game in progress, at the start and after each move. */
  readonly announce: (game: Game) => string;
  /** The letters found so far, for the list of games. */
  readonly progress?: (game: Game) => string;
  readonly hasGivenUp: (game: Game) => boolean;
  /** Says how well a finished game went, or is empty. It is shared, so it must give no letter away. */
  readonly verdict: (game: Game) => string;
  /** A picture for each move of a finished game. It is shared too. */
  readonly trail: (game: Game) => string;
  /** What finished games are compared by, and one game's figure by that measure. */
  readonly measure: 'misses' | 'score';
  readonly result: (game: Game) => number;
}

export function guessOf(move: Move): string | undefined {
  return move.kind === 'guess' ? move.guess : undefined;
}

/** No move can follow a Give up that is waiting to be sent. */
export function isGivingUp({ waiting }: GameView): boolean {
  return waiting.some(({ kind }) => kind === 'resign');
}
