import type { VNode } from 'preact';
import type { GameAnswer, Move } from '../../http';
import type { SavedGame } from '../store/moves';

/** A board is given only its game and a way to move, so it knows nothing of the store. */
export interface BoardProps<Game extends GameAnswer> {
  readonly game: Game;
  readonly saved: SavedGame;
  readonly play: (move: Move) => void;
}

/** All that the shared views need in order to show one kind of game. */
export interface Board<Game extends GameAnswer> {
  /** The puzzle and its controls. */
  readonly Puzzle: (props: BoardProps<Game>) => VNode;
  /** Stands above the board while the game is played. It is given all of the player's saved games. */
  readonly Intro?: (props: { games: readonly SavedGame[] }) => VNode;
  /** Stands after the results and the review, beside or below the board. */
  readonly Aside?: (props: BoardProps<Game>) => VNode | null;
  /** What a screen reader says of a game in progress, at the start and after each move. */
  readonly announce: (game: Game) => string;
  /** The letters found so far, for the list of games. */
  readonly progress?: (game: Game) => string;
  /** How a finished game went, for sharing. It must give no letter away. */
  readonly summary: (game: Game) => string;
  /** What finished games are compared by, and one game's figure by that measure. */
  readonly measure: 'misses' | 'score';
  readonly result: (game: Game) => number;
}
