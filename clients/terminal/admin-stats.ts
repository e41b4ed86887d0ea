import { itemOfKind } from '../../lambdas/adapters/dynamodb-store';
import { DAY_SECONDS, DAYS_KEPT } from '../../shared/actions/expiry';
import { dateAt, datesUpTo } from '../../shared/games/daily';
import { MODES } from '../../shared/games/registry';
import type { StoredGame } from '../../shared/items';
import { printable } from '../../shared/words/text';
import { scan, type Table } from './admin-table';

const WORDS_LISTED = 10;

export async function stats(table: Table, options: { days: number; json?: boolean }): Promise<void> {
  const dates = datesUpTo(dateAt(Date.now()), options.days);
  const byDate = new Map(dates.map((date) => [date, { players: new Set<string>(), games: 0 }]));
  const modes = Object.fromEntries(MODES.map((mode) => [mode, { played: 0, won: 0 }]));
  const losses = new Map<string, number>();
  for await (const attributes of scan(table)) {
    const stored = itemOfKind('game', attributes);
    const day = stored && byDate.get(dateAt(lastWriteOf(stored)));
    if (!day) continue;
    day.games++;
    if (stored.ticket) day.players.add(stored.ticket.player);
    const { mode, status, word } = stored.game;
    if (status !== 'playing') modes[mode].played++;
    if (status === 'won') modes[mode].won++;
    if (status === 'lost' && word) losses.set(word, (losses.get(word) ?? 0) + 1);
  }

  const days = [...byDate].map(([date, { players, games }]) => ({ date, players: players.size, games }));
  const mostLost = [...losses]
    .sort(([, a], [, b]) => b - a)
    .slice(0, WORDS_LISTED)
    .map(([word, lost]) => ({ word, lost }));
  const row = (label: string, ...cells: (string | number)[]): string =>
    label.padEnd(12) + cells.map((cell) => String(cell).padStart(10)).join('');
  const lines = [
    row('Date (UTC)', 'Players', 'Games'),
    ...days.map(({ date, players, games }) => row(date, players, games)),
    '',
    row('Mode', 'Finished', 'Won'),
    ...MODES.map((mode) => row(mode, modes[mode].played, modes[mode].won)),
    '',
    'Lost most often',
    ...mostLost.map(({ word, lost }) => `${String(lost).padStart(6)}  ${word}`),
  ];
  console.log((options.json ? [JSON.stringify({ days, modes, mostLost })] : lines).map(printable).join('\n'));
}

/**
 * An older game has no `writtenAt`, but each move set its expiry. That says nothing of a game that expires with its quiz
 * or challenge, so such a game is dated 1970, which leaves it out.
 */
function lastWriteOf({ writtenAt, finishedAt, expiresAt, room, challenge, ticket }: StoredGame): number {
  const expiresWithPuzzle = room || (challenge && ticket);
  return writtenAt ?? finishedAt ?? (expiresWithPuzzle ? 0 : (expiresAt - DAYS_KEPT.game * DAY_SECONDS) * 1000);
}
