import { readList, requireEntries, resolveListFile } from '../../files/list-file';
import { dateAt } from '../../shared/games/daily';
import { DEFAULT_LIST } from '../../shared/words/catalogue';
import { printable } from '../../shared/words/text';
import { type Client, createClient, WickedwordsError } from '../http';
import { createLocalClient } from '../local';
import { type Guess, playRounds } from './hangman-rounds';
import { onScreen } from './screen';

export interface DailyOptions {
  readonly url?: string;
  readonly date?: string;
}

/** Plays the Wicked daily, and then compares the player with the best possible result. */
export async function daily(list: string, { url, date = localDate() }: DailyOptions): Promise<void> {
  const client = url ? createClient(url, { token: () => process.env.WICKEDWORDS_TOKEN }) : clientFor(list, date);
  const game = await client.start({ mode: 'wicked', daily: date, list: url ? list : DEFAULT_LIST });
  const guess: Guess = (typed) =>
    game.guess(typed).catch((error: unknown) => {
      if (error instanceof WickedwordsError && /guess|too_large/.test(error.code)) return printable(error.message);
      throw error;
    });
  await onScreen(async (screen) => {
    const { par, given = [] } = game.state;
    const best = `Best possible: ${par} ${par === 1 ? 'miss' : 'misses'}`;
    screen.print(printable(`Wicked daily of ${date}. ${best}. Given: ${given.join(' ') || 'nothing'}.`));
    await playRounds(screen, game.state, guess);
    const { parLine = [], parMisses = [] } = await game.review();
    const line = parLine.map((key) => (parMisses.includes(key) ? `${key} (miss)` : key)).join(', ');
    screen.print(printable(`Your misses: ${game.state.missed.length}. ${best}, with: ${line}`));
  });
}

/** With no backend, the date stands in for the secret order, so that everyone with this list gets the same position. */
function clientFor(pathOrName: string, date: string): Client {
  const file = resolveListFile(pathOrName);
  const list = { ...requireEntries(file, readList(file)), cluesAreMeanings: file.builtIn };
  return createLocalClient({ lists: { [DEFAULT_LIST]: list }, newId: () => date });
}

function localDate(): string {
  return dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);
}
