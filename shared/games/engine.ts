import { accept, type Outcome, refuse } from '../outcome';
import type { Random } from '../random';
import type { Bucket } from '../words/bucket';
import { RULES } from './registry';
import { turnOf } from './turns';
import type {
  CrissCrossGame,
  CrissCrossView,
  Game,
  HangmanGame,
  HangmanMode,
  HangmanView,
  Mode,
  Move,
  Options,
  Review,
  View,
} from './types';

type Settings = Pick<Options, 'maxMisses' | 'debug'>;
export type GameOf<Of extends Mode> = Of extends HangmanMode ? HangmanGame : CrissCrossGame;

export function startGame<Of extends Mode>(
  settings: Settings & { readonly mode: Of },
  bucket: Bucket,
  random: Random,
): Outcome<GameOf<Of>> {
  return RULES[settings.mode].start(bucket, settings, random) as Outcome<GameOf<Of>>;
}

/** Gives the game after the move. Wicked and Nemesis need the bucket that they started with. */
export function playMove<State extends Game>(
  game: State,
  move: Move,
  bucket: Bucket | undefined,
  random: Random,
): Outcome<State> {
  if (game.status !== 'playing') return refuse('game_over', 'This game is over. Start a new one.');
  const rules = RULES[game.mode];
  if (move.kind !== 'guess') return rules.play(game, move, bucket, random) as Outcome<State>;
  const guess = rules.readGuess(game, move.guess);
  if (!guess.ok) return guess;
  return rules.play(game, { kind: 'guess', guess: guess.value }, bucket, random) as Outcome<State>;
}

export function needsBucket(game: Game): boolean {
  return game.status === 'playing' && !RULES[game.mode].drawsWord;
}

/** All that a player may see. This is the one place that decides when the word is shown. */
export function viewGame(game: HangmanGame): HangmanView;
export function viewGame(game: CrissCrossGame): CrissCrossView;
export function viewGame(game: Game): View;
export function viewGame(game: Game): View {
  return {
    ...RULES[game.mode].view(game),
    language: game.language,
    status: game.status,
    turn: turnOf(game),
    ...(game.clue !== undefined && { clue: game.clue }),
    ...(game.status !== 'playing' && { word: game.word }),
  };
}

/** The word of a finished game. */
export function finalWord(game: Game): Outcome<string> {
  if (game.status !== 'playing' && game.word !== undefined) return accept(game.word);
  return refuse('game_not_over', 'Finish or resign the game before asking for its review.');
}

/** With a bucket that holds the word, each move also gets its counts and the best guess there was. */
export function reviewGame(game: Game, bucket: Bucket | undefined): Outcome<Review> {
  const word = finalWord(game);
  if (!word.ok) return word;
  const moves = RULES[game.mode].review(game, bucket);
  return accept({ mode: game.mode, status: game.status, word: word.value, moves });
}
