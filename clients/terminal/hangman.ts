import { openList, requireEntries, resolveListFile } from '../../files/list-file';
import { UserError } from '../../files/user-error';
import { playMove, viewGame } from '../../shared/games/engine';
import { startGame } from '../../shared/games/start';
import type { HangmanGame, HangmanMode, HangmanView, Level } from '../../shared/games/types';
import type { Bucket } from '../../shared/words/bucket';
import { bucketOf } from '../../shared/words/build-bucket';
import { noWordOfLength } from '../../shared/words/catalogue';
import { readForGame } from './arguments';
import { onScreen, type Screen } from './screen';

export interface HangmanArguments {
  readonly file: string;
  readonly length: number;
  readonly maxMisses?: number;
  readonly debug: boolean;
  readonly mode: HangmanMode;
  readonly level?: Level;
}

export async function hangman({ file, length, ...settings }: HangmanArguments): Promise<void> {
  const bucket = loadBucket(file, length, settings.level);
  const started = startGame(settings, bucket, Math.random);
  if (!started.ok) throw new UserError(started.detail);
  await onScreen((screen) => play(screen, started.value, bucket));
}

function loadBucket(pathOrName: string, length: number, level: Level | undefined): Bucket {
  const file = resolveListFile(pathOrName);
  const bucket = bucketOf(readForGame(file, [length], level), length, file.builtIn);
  if (bucket) return bucket;
  throw new UserError(noWordOfLength(length, requireEntries(file, openList(file).all()).byLength.keys()));
}

async function play(screen: Screen, first: HangmanGame, bucket: Bucket): Promise<void> {
  const { green, red, yellow } = screen.colours;
  let game = first;
  let view = viewGame(game, bucket);
  if (view.clue) screen.aside(`Clue: ${view.clue}`);
  while (game.status === 'playing') {
    screen.print(round(view, screen));
    const played = playMove(
      game,
      { kind: 'guess', guess: await screen.ask('Enter your guess: ') },
      bucket,
      Math.random,
    );
    if (played.ok) {
      game = played.value;
      view = viewGame(game, bucket);
    } else screen.aside(yellow(played.detail));
    const groups = (played.ok && view.debug?.groups) || [];
    screen.print(groups.map(({ pattern, count }) => `${pattern}:${count}\n`).join(''));
  }
  if (view.status === 'won') {
    screen.print(green(`You guessed the word: ${view.word}`));
    if (view.spelling) screen.aside(`Spelling: ${view.spelling}`);
  } else {
    screen.print(red(`You lost after ${view.missed.length} wrong guesses.`));
    screen.aside(`The word was: ${view.spelling ?? view.word}`);
  }
  if (view.meaning) screen.aside(`Meaning: ${view.meaning}`);
}

function round({ debug, pattern, missed, chancesLeft }: HangmanView, { colours }: Screen): string {
  const wordsLeft = debug ? `${debug.wordsLeft} words left.\n` : '';
  return `${wordsLeft}${colours.bold(pattern)}\nmissed letters: ${colours.red(missed.join(' '))} (${chancesLeft} chances left)`;
}
