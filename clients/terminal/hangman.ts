import { openList, requireEntries, resolveListFile } from '../../files/list-file';
import { UserError } from '../../files/user-error';
import { playMove, startGame, viewGame } from '../../shared/games/engine';
import type { HangmanGame, HangmanMode, HangmanView } from '../../shared/games/types';
import type { Bucket } from '../../shared/words/bucket';
import { indexEntries } from '../../shared/words/build-bucket';
import { noWordOfLength } from '../../shared/words/catalogue';
import { onScreen, type Screen } from './screen';

export interface HangmanArguments {
  readonly file: string;
  readonly length: number;
  readonly maxMisses: number;
  readonly debug: boolean;
  readonly mode: HangmanMode;
}

export async function hangman({ file, length, ...settings }: HangmanArguments): Promise<void> {
  const bucket = loadBucket(file, length);
  const started = startGame(settings, bucket, Math.random);
  if (!started.ok) throw new UserError(started.detail);
  await onScreen((screen) => play(screen, started.value, bucket));
}

function loadBucket(pathOrName: string, length: number): Bucket {
  const file = resolveListFile(pathOrName);
  const list = openList(file);
  const entries = list.ofLength(length);
  if (entries) return indexEntries(entries, file.language);
  throw new UserError(noWordOfLength(length, requireEntries(file, list.all()).byLength.keys()));
}

async function play(screen: Screen, first: HangmanGame, bucket: Bucket): Promise<void> {
  const { green, red, yellow } = screen.colours;
  let game = first;
  if (game.clue) screen.aside(`Clue: ${game.clue}`);
  while (game.status === 'playing') {
    screen.print(round(viewGame(game), screen));
    const played = playMove(
      game,
      { kind: 'guess', guess: await screen.ask('Enter your guess: ') },
      bucket,
      Math.random,
    );
    if (played.ok) game = played.value;
    else screen.aside(yellow(played.detail));
    const groups = (played.ok && game.debug?.groups) || [];
    screen.print(groups.map(({ pattern, count }) => `${pattern}:${count}\n`).join(''));
  }
  if (game.status === 'won') return screen.print(green(`You guessed the word: ${game.word}`));
  screen.print(red(`You lost after ${game.missed.length} wrong guesses.`));
  screen.aside(`The word was: ${game.word}`);
}

function round({ debug, pattern, missed, chancesLeft }: HangmanView, { colours }: Screen): string {
  const wordsLeft = debug ? `${debug.wordsLeft} words left.\n` : '';
  return `${wordsLeft}${colours.bold(pattern)}\nmissed letters: ${colours.red(missed.join(' '))} (${chancesLeft} chances left)`;
}
