// A player's item holds only the IDs of their games and rooms, so the rest of what they are shown is batch reads.
import type { Answer, PlayerAnswer } from '../api/types';
import { dateAt, datesUpTo, dayOf, openDates } from '../games/daily';
import { resultOf } from '../games/engine';
import { MODES, RULES } from '../games/registry';
import type { StoredPlayer } from '../items';
import type { Ports } from '../ports';
import { originOf } from './answer';
import type { Daily } from './daily-history';
import { timestamp } from './expiry';
import { puzzleGameIds } from './game-ids';
import { awaitsCount, findAgain, listedGames, recordFinishedGame } from './player-record';
import { roomsOf } from './rooms/player-rooms';
import { isHost } from './rooms/room';
import { currentStreak, statusOn } from './streaks';

const DAYS_OF_HISTORY = 28;

export async function describePlayer(ports: Ports, player: StoredPlayer, date?: string): Promise<PlayerAnswer> {
  const { store, system } = ports;
  // The batch read skips games that expired or were never stored.
  const [games, rooms] = await Promise.all([store.readMany('game', listedGames(player)), roomsOf(ports, player)]);

  // An app may read a game whose last move failed, and never send the move again. Counting it here is read repair.
  const uncounted = games.filter((game) => awaitsCount(player, game));
  if (uncounted.length > 0) {
    for (const game of uncounted) await recordFinishedGame(ports, game, { isRetry: true });
    return describePlayer(ports, await findAgain(ports, player), date);
  }

  const today = dateAt(system.now());
  return {
    modes: statisticsOf(player),
    streaks: player.streaks.flatMap((streak) => {
      const { mode, list, best } = streak;
      return best > 0 ? { mode, list, current: currentStreak(streak, date ?? today, today), best } : [];
    }),
    dailies: player.streaks.flatMap((streak) => {
      const status = statusOn(streak, date ?? today);
      return status ? { mode: streak.mode, list: streak.list, status } : [];
    }),
    games: games.map((each) => ({ id: each.id, mode: each.game.mode, ...originOf(each), status: each.game.status })),
    rooms: rooms.map((room) => ({
      room: room.id,
      title: room.title,
      kind: room.rounds ? 'quiz' : 'league',
      mode: room.mode,
      list: room.list,
      isHost: isHost(room, player.id, system),
    })),
    expiresAt: timestamp(player.expiresAt),
  };
}

function statisticsOf({ modes }: StoredPlayer): PlayerAnswer['modes'] {
  const played = MODES.filter((mode) => modes[mode]);
  const withMisses = played.map((mode) => {
    const misses = RULES[mode].measure === 'misses' ? (modes[mode]?.misses ?? {}) : undefined;
    return [mode, { ...modes[mode], misses }];
  });
  return Object.fromEntries(withMisses);
}

/** Returns the player's games of four weeks of dailies up to the date, and of any later date that is open. */
export async function dailyHistory(
  ports: Ports,
  player: StoredPlayer,
  { date, mode, list }: Daily,
): Promise<Answer<'getDailyHistory'>['dailies']> {
  const { first, last } = openDates(ports.system.now());
  const later = datesUpTo(last, dayOf(last) - dayOf(first) + 1).filter((open) => open > date);
  const newestFirst = [...datesUpTo(date, DAYS_OF_HISTORY), ...later].reverse();
  const ids = await puzzleGameIds(ports, player.id, ...newestFirst.map((daily) => ({ mode, list, daily })));
  const games = await ports.store.readMany('game', ids);
  return games.map(({ id, daily, game }) => {
    const { measure, value } = resultOf(game);
    return { date: daily as string, game: id, status: game.status, [measure]: value, par: game.opening?.par };
  });
}
