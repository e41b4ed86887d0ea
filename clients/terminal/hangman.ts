import { readList, requireEntries, resolveListFile } from '../../files/list-file';
import { UserError } from '../../files/user-error';
import { playMove, viewGame } from '../../shared/games/engine';
import { startGame } from '../../shared/games/start';
import type { HangmanMode, Level, Options } from '../../shared/games/types';
import type { Bucket } from '../../shared/words/bucket';
import { bucketOf } from '../../shared/words/build-bucket';
import { noWordOfLength } from '../../shared/words/catalogue';
import { readForGame } from './arguments';
import { type Guess, playRounds } from './hangman-rounds';
import { onScreen } from './screen';

export interface HangmanArguments extends Options {
  readonly file: string;
  readonly length: number;
  readonly mode: HangmanMode;
}

export async function hangman({ file, length, ...settings }: HangmanArguments): Promise<void> {
  const bucket = loadBucket(file, length, settings.level);
  const started = startGame(settings, bucket, Math.random);
  if (!started.ok) throw new UserError(started.detail);
  let game = started.value;
  const guess: Guess = (typed) => {
    const played = playMove(game, { kind: 'guess', guess: typed }, bucket, Math.random);
    if (!played.ok) return played.detail;
    game = played.value;
    return viewGame(game, bucket);
  };
  await onScreen((screen) => playRounds(screen, viewGame(game, bucket), guess));
}

function loadBucket(pathOrName: string, length: number, level: Level | undefined): Bucket {
  const file = resolveListFile(pathOrName);
  const bucket = bucketOf(readForGame(file, [length], level), length, file.builtIn);
  if (bucket) return bucket;
  throw new UserError(noWordOfLength(length, requireEntries(file, readList(file)).byLength.keys()));
}
