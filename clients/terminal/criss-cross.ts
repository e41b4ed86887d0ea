import { resolveListFile } from '../../files/list-file';
import { UserError } from '../../files/user-error';
import { compileList } from '../../shared/games/compile-list';
import { displayGuessMatrix } from '../../shared/games/criss-cross/matrix';
import { LENGTHS_BY_DIFFICULTY } from '../../shared/games/criss-cross/words';
import { playMove, viewGame } from '../../shared/games/engine';
import { drawPool } from '../../shared/games/pool';
import { startWithWord } from '../../shared/games/start';
import type { CrissCrossGame, Difficulty, Level } from '../../shared/games/types';
import { pickIndex } from '../../shared/random';
import type { Bucket } from '../../shared/words/bucket';
import { DEFAULT_LIST } from '../../shared/words/catalogue';
import { tidy } from '../../shared/words/text';
import { readForGame } from './arguments';
import * as text from './criss-cross-text';
import { onScreen, type Screen } from './screen';

export interface CrissCrossArguments {
  readonly fixedWords?: string;
  readonly arbitraryWords?: string;
  /** The secret has been made into its game, which is how it was checked. */
  readonly secret?: CrissCrossGame;
  readonly level?: Level;
}

export async function crissCross({ fixedWords, arbitraryWords, secret, level }: CrissCrossArguments): Promise<void> {
  // The user's files are read first, so that a bad file stops the program before the welcome message.
  const drawn = {
    fixed: fixedWords === undefined ? undefined : draw(fixedWords, 'fixed', level),
    arbitrary: arbitraryWords === undefined ? undefined : draw(arbitraryWords, 'arbitrary', level),
  };
  await onScreen(async (screen) => {
    screen.print(text.WELCOME);
    if (!(await wantsToPlay(screen))) return;
    const difficulty = await askDifficulty(screen);
    await play(screen, secret ?? drawn[difficulty] ?? draw(DEFAULT_LIST, difficulty, level));
  });
}

function draw(pathOrName: string, difficulty: Difficulty, level: Level | undefined): CrissCrossGame {
  const file = resolveListFile(pathOrName);
  const lengths = LENGTHS_BY_DIFFICULTY[difficulty];
  // The word is drawn from a compiled list, as on the server. Here a bucket's ID is its index in the `buckets` array.
  const buckets: Bucket[] = [];
  const keep = (bucket: Bucket): string => String(buckets.push(bucket) - 1);
  const list = compileList(file.name, readForGame(file, lengths, level), { cluesAreMeanings: file.builtIn }, keep);
  const settings = { mode: 'criss-cross', difficulty, level } as const;
  const pool = drawPool(list, settings);
  if (!pool.ok)
    throw new UserError(`${pathOrName} has no word of ${lengths.join(' or ')} letters from a to z with none repeated.`);
  const { bucketId, wordIn } = pool.value.at(pickIndex(pool.value.size, Math.random));
  return startWithWord(settings, buckets[Number(bucketId)], wordIn);
}

async function wantsToPlay(screen: Screen): Promise<boolean> {
  for (;;) {
    screen.print(text.MENU);
    const command = await screen.ask('');
    if (command === 'h') screen.print(text.HELP);
    if (command === 's' || command === 'h') return true;
    if (command === 'q') return false;
    screen.print(text.INVALID_COMMAND);
  }
}

async function askDifficulty(screen: Screen): Promise<Difficulty> {
  for (;;) {
    const answer = tidy(await screen.ask(text.DIFFICULTY_PROMPT)).toLowerCase();
    if (answer === 'fixed' || answer === 'arbitrary') return answer;
    screen.aside(screen.colours.yellow('Type FIXED for eight letters, or ARBITRARY for six to eight.'));
  }
}

async function play(screen: Screen, first: CrissCrossGame): Promise<void> {
  const { cyan, green, red } = screen.colours;
  let game = first;
  screen.print(text.BEGIN);
  const { clue } = viewGame(game);
  if (clue) screen.aside(`Clue: ${clue}`);
  while (game.status === 'playing') {
    const { turn, length, steps } = viewGame(game);
    const scores = steps.flatMap((step) => step.points ?? []);
    screen.print(displayGuessMatrix(turn + 1, length, scores).replaceAll('*', cyan('*')));
    const prompt = turn === steps.length - 1 ? text.FINAL_PROMPT : `${text.STEP_PROMPT} ${turn + 1}: `;
    game = await playStep(screen, game, prompt);
  }
  screen.print(game.status === 'won' ? green(text.WON) : red(`${text.LOST} "${game.word}"`));
  const { spelling, meaning } = viewGame(game);
  if (spelling) screen.aside(`Spelling: ${spelling}`);
  if (meaning) screen.aside(`Meaning: ${meaning}`);
}

async function playStep(screen: Screen, game: CrissCrossGame, prompt: string): Promise<CrissCrossGame> {
  for (;;) {
    const played = playMove(game, { kind: 'guess', guess: await screen.ask(prompt) }, undefined, Math.random);
    if (played.ok) return played.value;
    screen.aside(screen.colours.yellow(played.detail));
  }
}
