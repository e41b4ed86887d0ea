import { UserError } from '../../files/user-error';
import { MODES } from '../../shared/games/registry';
import type { Mode } from '../../shared/games/types';
import { type Client, createClient, type GameAnswer, WickedwordsError } from '../http';

const COMMONEST_FIRST = 'esiarntolcdugpmhbyfvkwzxqj';

/** Plays each mode to its end, which takes every function, the table and the word lists. */
export async function check(url: string): Promise<void> {
  const client = createClient(url, { attempts: 4 });
  for (const mode of MODES) {
    const started = performance.now();
    const { status, turn } = await playThrough(client, mode).catch((error: Error) => {
      const code = error instanceof WickedwordsError ? ` (${error.code})` : '';
      throw new UserError(`${mode} failed: ${error.message}${code}`);
    });
    console.log(
      `ok  ${mode}: ${status === 'won' ? 'won' : 'lost'} in ${turn} moves, ${Math.round(performance.now() - started)} ms`,
    );
  }
  console.log('All is well.');
}

async function playThrough(client: Client, mode: Mode): Promise<GameAnswer> {
  const game = await client.start({ mode });
  const behind = await client.resume(game.state.id);
  for (let turn = 0; game.state.status === 'playing'; turn++) {
    expect(game.state.word === undefined, 'The word was shown before the end.');
    expect(turn < COMMONEST_FIRST.length, 'The game did not end.');
    const guess = nextGuess(game.state);
    expect((await game.guess(guess)).turn === turn + 1, 'A move did not take exactly one turn.');
    if (turn === 0) expect((await behind.guess(guess)).turn === 1, 'A retried move was played twice.');
  }
  const { word, turn, length } = game.state;
  expect(word?.length === length, 'The finished game did not name its word.');
  expect((await behind.refresh()).word === word, 'The stored game differs from the one played.');
  expect((await game.review()).moves.length === turn, 'The review does not have every move.');
  return game.state;
}

function nextGuess(game: GameAnswer): string {
  if (game.mode !== 'criss-cross') return COMMONEST_FIRST[game.turn];
  const { start, end } = game.steps[game.turn];
  return COMMONEST_FIRST.slice(start, end + 1);
}

function expect(holds: boolean, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}
